import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.TrialResult;

/** The colours of the wheel, and the check of determineColor. */
class PocketColors {

    static String of(int pocket) {
        return pocket == 0 ? "Green" : pocket % 2 == 0 ? "Red" : "Black";
    }

    /** Fails on a wrong colour, and says whether the capitals are right too. */
    static boolean check(StudentClass roulette) {
        StudentMethod method = roulette.method("determineColor", int.class).returning(String.class);
        boolean isExact = true;
        for (int call = 0; call < 2 * 37; call++) {
            int pocket = call % 37;
            TrialResult result = (
                call < 37 ? method.trial(pocket).fresh() : method.trial(pocket).given("when it has been called before")
            ).run();
            String got = (String) result.value();
            if (result.draws().length > 0) {
                throw result.wrongDraw(
                    "spins the wheel again, but should only give the colour of the number that it is handed."
                );
            }
            if (got == null || !got.strip().equalsIgnoreCase(of(pocket))) {
                throw result
                    .wrongResult(
                        "should return “" + of(pocket) + "”, but it returns " + TrialResult.quote("" + got) + "."
                    )
                    .comparing(of(pocket), got);
            }
            isExact &= got.equals(of(pocket));
        }
        return isExact;
    }
}
