import java.text.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.logging.*;
import java.util.stream.*;

public class OldDatesAndCounters {
    static void read(String pattern, boolean isLenient, String... texts) {
        DateFormat format = new SimpleDateFormat(pattern);
        format.setLenient(isLenient);
        for (String text : texts) {
            try {
                System.out.println(new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS").format(format.parse(text)));
            } catch (ParseException failure) {
                System.out.println(failure.getMessage() + " " + failure.getErrorOffset());
            }
        }
    }

    static <T extends Comparable<T>> List<String> sortedTexts(Iterable<T> values) {
        return StreamSupport.stream(values.spliterator(), false).sorted(T::compareTo).map(T::toString).toList();
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) {
        Date date = new Date(124, 1, 30, 0, 5, 9);
        System.out.println(date.getYear() + " " + date.getMonth() + " " + date.getDate() + " " + date.getDay());
        for (String pattern : new String[] {"d/M/yy", "EEEE, MMMM dd, y", "EEE MMM h:mm a", "hh 'o''clock' ''ss"}) {
            System.out.println(new SimpleDateFormat(pattern).format(date));
        }
        read("dd/MM/yyyy", true, "31/02/2023", "1/2/2003 and more", " 1/ 2/2003", "1-2-2003", "x", "", "1/2/");
        read("dd/MM/yyyy", false, "29/02/2024", "29/02/2023", "1/13/2023");
        read("yyyyMMddHHmm", true, "202401021530");
        read("MMM d, yyyy h:mm a", false, "march 5, 2020 12:30 am", "Dec 25, 1999 7:05 PM", "Smarch 1");
        read("HH:mm", true, "25:61");

        AtomicInteger count = new AtomicInteger(5);
        AtomicReference<String> last = new AtomicReference<>();
        List.of("a", "b").forEach(each -> last.set(each + count.getAndIncrement()));
        System.out.println(last + " " + count.compareAndSet(7, 1) + count.updateAndGet(n -> n * 3) + new AtomicLong(2).getAndAdd(3));
        Iterable<Integer> numbers = () -> List.of(3, 1, 2).iterator();
        System.out.println(sortedTexts(numbers));
        Logger.getLogger("dates").log(Level.SEVERE, null, new ParseException("only on standard error", 0));
    }
}
