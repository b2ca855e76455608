//! The lessons: links that each open on one idea.

use rules::random::Seed;

/// With these answers, the console prints the assignment's sample run. Some are wrong on purpose.
pub(crate) const SAMPLE_SEED: Seed = Seed(115);
pub(crate) const SAMPLE_ANSWERS: [&str; 14] =
    ["0", "4", "1", "-1", "37", "0", "0", "101", "5", "2", "umm", "red", "50", "3"];

pub(crate) struct Lesson {
    pub title: &'static str,
    pub point: &'static str,
    pub link: &'static str,
}

/// Each topic with its lessons.
pub(crate) const TOPICS: [(&str, &[Lesson]); 4] =
    [("Loops", LOOPS), ("Java, step by step", JAVA), ("Cards", DECK), ("Chance", ROULETTE)];

const LOOPS: &[Lesson] = &[
    Lesson {
        title: "A loop's last test is the one that fails",
        point: "Step through four tests that print three values.",
        link: "#/loops?loop=red&from=2&to=9&step=3&at=0",
    },
    Lesson {
        title: "Predict before you look",
        point: "The stepper asks about each test and each printed line before it shows it.",
        link: "#/loops?loop=red&from=2&to=9&step=3&predict=on",
    },
    Lesson {
        title: "for is while",
        point: "The two loops take the very same steps, side by side.",
        link: "#/loops?loop=red&to=3&side=on&at=0",
    },
    Lesson {
        title: "Off by one",
        point: "With < for <=, the last value is never printed.",
        link: "#/loops?loop=red&to=5&mistakes=less-than",
    },
    Lesson {
        title: "A while that never ends",
        point: "Without its update, the test stays true for ever.",
        link: "#/loops?loop=green&mistakes=no-update",
    },
    Lesson {
        title: "An int wraps round",
        point: "One past the largest int is the smallest.",
        link: "#/loops?from=2147483646&to=2147483647",
    },
    Lesson {
        title: "Eleven draws miss the curve",
        point: "One run cannot show this mistake, and a million can.",
        link: "#/loops/simulate?loop=blue&mistakes=eleven-draws",
    },
];

const JAVA: &[Lesson] = &[
    Lesson {
        title: "Conditions: the first true test wins",
        point: "0 is even, so the test for green is never reached.",
        link: "#/java?example=branches&at=2",
    },
    Lesson {
        title: "Methods: an argument is a copy",
        point: "The method's chips change, and the caller's do not.",
        link: "#/java?example=arguments&at=5",
    },
    Lesson {
        title: "Strings: == is not equals",
        point: "Two strings have the same letters, and are two objects.",
        link: "#/java?example=strings&at=3",
    },
    Lesson {
        title: "Arrays: two names for one",
        point: "Assigning an array copies the arrow, and not the values.",
        link: "#/java?example=aliasing&at=4",
    },
    Lesson {
        title: "Grids: row by row",
        point: "The inner loop runs right through for each pass of the outer.",
        link: "#/java?example=grid&at=22",
    },
    Lesson {
        title: "Lists: remove moves the rest up",
        point: "When the first card goes, the second takes place 0.",
        link: "#/java?example=objects&at=17",
    },
    Lesson {
        title: "Classes: each object has its own fields",
        point: "this points at one player, and only that one's chips change.",
        link: "#/java?example=players&at=7",
    },
    Lesson {
        title: "Inheritance: the object chooses the method",
        point: "The variable is a Wheel, and the American wheel's method runs.",
        link: "#/java?example=wheels&at=4",
    },
    Lesson {
        title: "Recursion: the calls pile up",
        point: "Four calls wait at once, each with its own n.",
        link: "#/java?example=recursion&at=13",
    },
];

const DECK: &[Lesson] = &[
    Lesson {
        title: "Why player 9 gets the first hand",
        point: "Returned cards go to the bottom, and come round again.",
        link: "#/deck?game=double&seed=7&spread=on&at=17",
    },
    Lesson {
        title: "Fisher-Yates, swap by swap",
        point: "Watch a fair shuffle settle one place at a time.",
        link: "#/deck?seed=7&at=1&swap=0",
    },
    Lesson {
        title: "The obvious shuffle is unfair",
        point: "27 equally likely paths cannot be shared among 6 orders.",
        link: "#/deck/simulate?experiment=orders&method=naive",
    },
    Lesson {
        title: "Four riffles are too few",
        point: "The old order still shows, in long rising sequences.",
        link: "#/deck/simulate?experiment=riffles&riffles=4",
    },
];

const ROULETTE: &[Lesson] = &[
    Lesson {
        title: "The assignment's sample run",
        point: "The console, with spins of 31 and then 16.",
        link: "#/roulette/console?seed=115",
    },
    Lesson {
        title: "Winning 98% of games, and still losing",
        point: "Many small wins pay for less than one large loss.",
        link: "#/roulette/simulate?system=martingale&wheel=american&bank=63&goal=64&spins=6",
    },
    Lesson {
        title: "No system beats the house edge",
        point: "Eight systems meet the same spins, and lose the same share.",
        link: "#/roulette/simulate?system=all&limit=50",
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_lists_every_lesson() {
        let guide = include_str!("../docs/guide.md");
        for Lesson { title, link, .. } in TOPICS.iter().flat_map(|(_, lessons)| *lessons) {
            assert!(guide.contains(&format!("| {title} | `{link}` |")), "{title}");
        }
    }
}
