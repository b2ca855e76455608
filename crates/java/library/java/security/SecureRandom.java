package java.security;

import java.util.Random;

/** A {@code Random} that no seed makes predictable. Its draws are the host's, and are not fit for secrets. */
public class SecureRandom extends Random {
    public SecureRandom() {}

    @Override
    public void setSeed(long seed) {}

    @Override
    protected final int next(int bits) {
        return super.next(bits);
    }
}
