package org.assertj.core.api;

import java.util.regex.Pattern;

/** Assertions on a string. */
public class StringAssert extends AbstractComparableAssert<StringAssert, String> {
    StringAssert(String actual) {
        super(actual);
    }

    public void isEmpty() {
        check(present().isEmpty(), "%nExpecting empty but was:<%s>", actual);
    }

    public void isNullOrEmpty() {
        check(actual == null || actual.isEmpty(), "%nExpecting null or empty but was:<%s>", actual);
    }

    public StringAssert isNotEmpty() {
        return check(!present().isEmpty(), "%nExpecting actual not to be empty");
    }

    public StringAssert isBlank() {
        return check(actual == null || actual.isBlank(), "%nExpecting blank but was:<%s>", actual);
    }

    public StringAssert isNotBlank() {
        return check(actual != null && !actual.isBlank(), "%nExpecting not blank but was:<%s>", actual);
    }

    public StringAssert hasSize(int size) {
        return check(present().length() == size, "%nExpected size:<%s> but was:<%s> in:%n<%s>", size, actual.length(), actual);
    }

    public StringAssert startsWith(CharSequence part) {
        return check(present().startsWith(part.toString()), "%nExpecting:%n <%s>%nto start with:%n <%s>%n", actual, part);
    }

    public StringAssert endsWith(CharSequence part) {
        return check(present().endsWith(part.toString()), "%nExpecting:%n <%s>%nto end with:%n <%s>%n", actual, part);
    }

    public StringAssert matches(CharSequence pattern) {
        return check(present().matches(pattern.toString()), "%nExpecting:%n %s%nto match pattern:%n %s", actual, pattern);
    }

    public StringAssert matches(Pattern pattern) {
        return expect(pattern.matcher(present()).matches(), "to match pattern", pattern);
    }

    public StringAssert containsPattern(CharSequence pattern) {
        return expect(Pattern.compile(pattern.toString()).matcher(present()).find(), "to contain pattern", pattern);
    }

    public StringAssert containsIgnoringCase(CharSequence part) {
        return expect(present().toLowerCase().contains(part.toString().toLowerCase()), "to contain, ignoring case", part);
    }

    public StringAssert isEqualToIgnoringCase(CharSequence other) {
        return expect(present().equalsIgnoreCase(other.toString()), "to be equal, ignoring case, to", other);
    }

    public StringAssert isEqualToIgnoringWhitespace(CharSequence other) {
        return expect(present().replaceAll("\\s", "").equals(other.toString().replaceAll("\\s", "")), "to be equal, ignoring whitespace, to", other);
    }

    public StringAssert isEqualToNormalizingNewlines(CharSequence other) {
        return checkEqual(present().replace("\r\n", "\n").equals(other.toString().replace("\r\n", "\n")), other);
    }

    public StringAssert contains(CharSequence... parts) {
        for (CharSequence part : parts) {
            check(present().contains(part), "%nExpecting:%n <%s>%nto contain:%n <%s> ", actual, part);
        }
        return this;
    }

    public StringAssert doesNotContain(CharSequence... parts) {
        for (CharSequence part : parts) {
            check(!present().contains(part), "%nExpecting:%n <%s>%nnot to contain:%n <%s> ", actual, part);
        }
        return this;
    }

    public StringAssert doesNotStartWith(CharSequence part) {
        return expect(!present().startsWith(part.toString()), "not to start with", part);
    }

    public StringAssert doesNotEndWith(CharSequence part) {
        return expect(!present().endsWith(part.toString()), "not to end with", part);
    }

    public StringAssert doesNotMatch(CharSequence pattern) {
        return expect(!present().matches(pattern.toString()), "not to match pattern", pattern);
    }

    public StringAssert isEqualToIgnoringNewLines(CharSequence other) {
        return expect(present().replaceAll("\\r?\\n", "").equals(other.toString().replaceAll("\\r?\\n", "")), "to be equal, ignoring new lines, to", other);
    }

    public StringAssert containsSubsequence(CharSequence... parts) {
        int from = 0;
        for (CharSequence part : parts) {
            from = present().indexOf(part.toString(), from);
            expect(from >= 0, "to contain the following CharSequences in this order", parts);
            from += part.length();
        }
        return this;
    }
}
