package mizan;

import java.util.Random;

/** Stands in for the clock as the source of a program's random numbers. */
public final class Seeded {
    private static final String SEED = System.getenv("MIZAN_SEED");
    public static final Random RANDOM = SEED == null ? new Random() : new Random(Long.parseLong(SEED));
}
