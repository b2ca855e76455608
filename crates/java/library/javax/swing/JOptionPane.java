package javax.swing;

import java.awt.Component;
import java.internal.Host;

/** Dialogs, as messages and questions on the console. The end of the input closes a question unanswered. */
public class JOptionPane extends Component {
    public static final int DEFAULT_OPTION = -1;
    public static final int YES_NO_OPTION = 0;
    public static final int YES_NO_CANCEL_OPTION = 1;
    public static final int OK_CANCEL_OPTION = 2;
    public static final int YES_OPTION = 0;
    public static final int NO_OPTION = 1;
    public static final int CANCEL_OPTION = 2;
    public static final int OK_OPTION = 0;
    public static final int CLOSED_OPTION = -1;
    public static final int PLAIN_MESSAGE = -1;
    public static final int ERROR_MESSAGE = 0;
    public static final int INFORMATION_MESSAGE = 1;
    public static final int WARNING_MESSAGE = 2;
    public static final int QUESTION_MESSAGE = 3;

    private JOptionPane() {}

    public static void showMessageDialog(Component parent, Object message) {
        showMessageDialog(parent, message, null, INFORMATION_MESSAGE);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind) {
        Host.printLine(false, textOf(message, title, kind));
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind, Icon icon) {
        showMessageDialog(parent, message, title, kind);
    }

    public static String showInputDialog(Object message) {
        return showInputDialog(null, message, null);
    }

    public static String showInputDialog(Component parent, Object message) {
        return showInputDialog(parent, message, null);
    }

    public static String showInputDialog(Object message, Object suggestion) {
        return showInputDialog(null, message, suggestion);
    }

    public static String showInputDialog(Component parent, Object message, Object suggestion) {
        return (String) showInputDialog(parent, message, null, QUESTION_MESSAGE, null, null, suggestion);
    }

    public static String showInputDialog(Component parent, Object message, String title, int kind) {
        return (String) showInputDialog(parent, message, title, kind, null, null, null);
    }

    public static Object showInputDialog(Component parent, Object message, String title, int kind, Icon icon,
            Object[] choices, Object suggestion) {
        String question = textOf(message, title, kind);
        if (choices != null) {
            int chosen = choose(question, choices, suggestion);
            return chosen == CLOSED_OPTION ? null : choices[chosen];
        }
        String offered = suggestion == null ? "" : suggestion.toString();
        String answer = ask(question, offered);
        return "".equals(answer) ? offered : answer;
    }

    public static int showConfirmDialog(Component parent, Object message) {
        return showConfirmDialog(parent, message, null, YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons) {
        return showConfirmDialog(parent, message, title, buttons, QUESTION_MESSAGE);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int kind) {
        return showConfirmDialog(parent, message, title, buttons, kind, null);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int kind, Icon icon) {
        return showOptionDialog(parent, message, title, buttons, kind, icon, null, null);
    }

    public static int showOptionDialog(Component parent, Object message, String title, int buttons, int kind, Icon icon,
            Object[] choices, Object suggestion) {
        String question = textOf(message, title, kind);
        String[] labels = switch (buttons) {
            case DEFAULT_OPTION -> new String[] {"OK"};
            case YES_NO_OPTION -> new String[] {"Yes", "No"};
            case YES_NO_CANCEL_OPTION -> new String[] {"Yes", "No", "Cancel"};
            case OK_CANCEL_OPTION -> new String[] {"OK", "Cancel"};
            default -> throw new RuntimeException("JOptionPane: option type must be one of JOptionPane.DEFAULT_OPTION, "
                + "JOptionPane.YES_NO_OPTION, JOptionPane.YES_NO_CANCEL_OPTION or JOptionPane.OK_CANCEL_OPTION");
        };
        if (choices != null) {
            return choose(question, choices, suggestion);
        }
        int chosen = choose(question, labels, null);
        return buttons == OK_CANCEL_OPTION && chosen == 1 ? CANCEL_OPTION : chosen;
    }

    private static String textOf(Object message, String title, int kind) {
        if (kind < PLAIN_MESSAGE || kind > QUESTION_MESSAGE) {
            throw new RuntimeException("JOptionPane: type must be one of JOptionPane.ERROR_MESSAGE, JOptionPane.INFORMATION_MESSAGE, "
                + "JOptionPane.WARNING_MESSAGE, JOptionPane.QUESTION_MESSAGE or JOptionPane.PLAIN_MESSAGE");
        }
        String text = linesOf(message).stripTrailing();
        return title == null || title.isBlank() ? text : "[" + title + "]" + (text.contains("\n") ? "\n" : " ") + text;
    }

    private static String linesOf(Object message) {
        if (!(message instanceof Object[] parts)) {
            return message == null ? "" : message + "\n";
        }
        StringBuilder lines = new StringBuilder();
        for (Object part : parts) {
            lines.append(linesOf(part));
        }
        return lines.toString();
    }

    /** Null at the end of the input. */
    private static String ask(String question, String offered) {
        String prompt = question + (question.contains("\n") ? "\n>" : "");
        Host.print(false, prompt + (offered.isEmpty() ? " " : " (Enter for " + offered + ") "));
        String line = Host.readLine();
        if (line == null) {
            Host.printLine(false, "");
            return null;
        }
        return line.replace("\r", "").replace("\n", "");
    }

    /** It asks until the answer is one of the choices. */
    private static int choose(String question, Object[] choices, Object suggestion) {
        String[] labels = new String[choices.length];
        StringBuilder listed = new StringBuilder();
        String offered = "";
        for (int i = 0; i < choices.length; i++) {
            labels[i] = String.valueOf(choices[i]).strip();
            listed.append("\n  " + (i + 1) + ") " + labels[i]);
            offered = suggestion != null && suggestion.equals(choices[i]) ? labels[i] : offered;
        }
        String answer = ask(question + listed, offered);
        while (answer != null) {
            int chosen = placeOf(answer.isBlank() ? offered : answer.strip(), labels);
            if (chosen >= 0) {
                return chosen;
            }
            answer = ask("Type one of the choices, or its number:", offered);
        }
        return CLOSED_OPTION;
    }

    /** By a label, or else a number, or else a start that only one label has. */
    private static int placeOf(String answer, String[] labels) {
        int numbered = -1;
        int begun = -1;
        int beginners = 0;
        for (int i = 0; i < labels.length && !answer.isEmpty(); i++) {
            if (labels[i].equalsIgnoreCase(answer)) {
                return i;
            }
            numbered = answer.equals("" + (i + 1)) ? i : numbered;
            if (labels[i].toLowerCase().startsWith(answer.toLowerCase())) {
                begun = i;
                beginners++;
            }
        }
        return numbered < 0 && beginners == 1 ? begun : numbered;
    }
}
