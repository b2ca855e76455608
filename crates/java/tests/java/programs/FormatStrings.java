import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.IllegalFormatException;
import java.util.Locale;

public class FormatStrings {
    static void show(String format, Object... arguments) {
        try {
            System.out.printf(format, arguments);
            System.out.println();
        } catch (IllegalFormatException thrown) {
            System.out.println(" " + thrown);
        }
    }

    public static void main(String[] args) {
        for (double value : new double[] {0, -0.001, 0.125, 1.005, 2.5, 999999.9996, -1234.5, 1e-7, 1e21, 0.0 / 0, -1.0 / 0}) {
            show("%f|%<.2f|%<10.0f|%<-,12.1f|%<+09.3f|%<(.1f|%<e|%<.0E|%<g|%<.3g", value);
        }
        for (Object value : new Object[] {0, -42, 1234567, (byte) -1, Long.MIN_VALUE, BigInteger.TEN.pow(20).negate()}) {
            show("%d|%<6d|%<-6d|%<06d|%<,d|%<+d|%< d|%<(,d|%<x|%<#010X|%<o", value);
        }
        show("%s|%8s|%-8s|%.2s|%S|%b|%b|%c|%c|%5%|%n", 1.5f, "ab", 'c', "cut", "up", null, "x", 65, 'z');
        show("%2$s %1$s %s %3$.2f %3$d %4$.1f %5$.10f", "a", "b", null, new BigDecimal("0.25"), 0.1f);
        for (String format : "kept %d,kept %q,%,50% off,%.f,%-d,%--5d,%.2d,%05s,%+ d,%s %s,%c,%.2lf,%5n".split(",")) {
            show(format, 2.5);
        }
        show("%f", 1);

        String[] patterns = {"0.00", "#.##", "#.00", "$#,##0.00;(#)", "000", "0.0%", "0.00E0", "##0.#E00", "'#'#."};
        for (String pattern : patterns) {
            DecimalFormat format = new DecimalFormat(pattern);
            for (double value : new double[] {0, 0.125, 0.135, 2.5, -0.001, 1234567.891}) {
                System.out.print(format.format(value) + " ");
            }
            System.out.println(format.format(-1234L));
        }
        NumberFormat number = NumberFormat.getInstance(Locale.US);
        number.setMinimumFractionDigits(1);
        number.setRoundingMode(RoundingMode.DOWN);
        System.out.println(number.format(1234.56789) + " " + number.format(7));
        System.out.println(NumberFormat.getCurrencyInstance().format(-1234.565));
        System.out.println(NumberFormat.getPercentInstance().format(0.256));
    }
}
