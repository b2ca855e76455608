import java.util.*;

/** Prints nothing that depends on the time zone. */
public class DatesAndCalendars {
    static String show(Calendar calendar) {
        int[] fields = {
            Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.DAY_OF_YEAR, Calendar.HOUR
        };
        StringJoiner text = new StringJoiner(" ");
        for (int field : fields) text.add("" + calendar.get(field));
        return text + " of " + calendar.getActualMaximum(Calendar.DAY_OF_MONTH);
    }

    public static void main(String[] args) {
        Calendar calendar = new GregorianCalendar(2023, Calendar.DECEMBER, 31, 15, 30);
        Calendar start = (Calendar) calendar.clone();
        for (int i = 0; i < 13; i++) {
            calendar.add(Calendar.MONTH, 1);
            System.out.println(show(calendar));
        }
        calendar.set(1900, Calendar.FEBRUARY, 29);
        System.out.println(show(calendar) + " " + calendar.before(start));
        calendar.add(Calendar.DATE, 36_500);
        System.out.println(show(calendar) + " " + calendar.getTime().toString().substring(0, 19));

        Date early = new Date(1000), late = new Date(1L << 40);
        System.out.println(early.before(late) + " " + late.compareTo(early) + " " + late.hashCode() + " " + late.getTime());
    }
}
