/** Small objects, virtual calls and fields. */
public class Particles {
    record Vector(double x, double y) {
        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y); }
        Vector times(double factor) { return new Vector(x * factor, y * factor); }
    }

    static abstract class Particle {
        Vector place = new Vector(1, 0), speed = new Vector(0, 1);

        abstract Vector force();

        void move(double time) {
            speed = speed.plus(force().times(time));
            place = place.plus(speed.times(time));
        }
    }

    static class Falling extends Particle {
        Vector force() { return new Vector(0, -9.8); }
    }

    static class Sprung extends Particle {
        Vector force() { return place.times(-1); }
    }

    public static void main(String[] args) {
        Particle[] particles = new Particle[100];
        for (int i = 0; i < particles.length; i++) particles[i] = i % 2 == 0 ? new Falling() : new Sprung();
        for (int tick = 0; tick < 7_000; tick++) {
            for (Particle particle : particles) particle.move(0.001);
        }
        System.out.println(particles[0].place.y() + " " + particles[1].place.x());
    }
}
