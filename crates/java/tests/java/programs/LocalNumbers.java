import java.text.*;
import java.util.*;

public class LocalNumbers {
    static String escaped(String text) {
        return text.replace("\u00a0", "<nbsp>").replace("\u202f", "<thin>");
    }

    public static void main(String[] args) {
        String tags = "en en-US en-GB en-CA en-IN ja ja-JP ko ko-KR zh zh-CN de de-DE es es-ES it it-IT nl nl-NL pt pt-BR id-ID vi-VN fr fr-FR fr-CA pl pl-PL";
        for (String tag : tags.split(" ")) {
            Locale locale = Locale.forLanguageTag(tag);
            String line = String.format(locale, "%s %,012.2f %,d %.1e %.3g %s", locale, -1234.567, 12345678, 1234.5, 0.5, 1.5);
            for (double number : new double[] {-12345678.905, 1234.5, Double.NaN}) {
                line += " " + NumberFormat.getInstance(locale).format(number) + " " + NumberFormat.getPercentInstance(locale).format(number);
                line += tag.length() == 2 ? "" : " " + NumberFormat.getCurrencyInstance(locale).format(number);
            }
            line += " " + new DecimalFormat("0.0E0", new DecimalFormatSymbols(locale)).format(0.0123);
            Scanner scanner = new Scanner("1,5 1.5 1.234 1,234 1.234,5").useLocale(locale);
            while (scanner.hasNext()) {
                line += " " + scanner.hasNextInt() + (scanner.hasNextDouble() ? scanner.nextDouble() : "no" + scanner.next());
            }
            System.out.println(escaped(line));
        }
        System.out.printf(Locale.GERMANY, "%,.2f.%n", 1234.5);
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.setGroupingSeparator('\'');
        symbols.setDecimalSeparator(',');
        System.out.println(new DecimalFormat("#,##0.00 'Fr.'", symbols).format(1234567.891));
    }
}
