//! The clock that a running program reads.

use std::{cell::RefCell, collections::VecDeque, ops::RangeInclusive, rc::Rc};

use java::{Host, SeededHost};
use java_protocol::clock_record::{ClockRecord, Reading};

use crate::Clock;

/// More than a link could hold.
const MOST_READINGS: usize = 5_000;

/// It repeats an earlier run's readings, and then goes on from the last at the real clock's pace.
pub(super) struct RunClock {
    real: Clock,
    to_repeat: VecDeque<Reading>,
    record: ClockRecord,
    latest: i64,
    /// Milliseconds to add to the real clock.
    offset: i64,
    /// No reading is earlier than the end of the last sleep, even if that was not waited for.
    woke_at: i64,
}

impl RunClock {
    pub(super) fn new(real: Clock, earlier: ClockRecord) -> RunClock {
        RunClock {
            real,
            to_repeat: earlier.readings.into(),
            record: ClockRecord::default(),
            latest: 0,
            offset: 0,
            woke_at: i64::MIN,
        }
    }

    pub(super) fn record(&self) -> ClockRecord {
        self.record.clone()
    }

    fn now(&mut self) -> i64 {
        let real = (self.real)() as i64;
        let now = real.saturating_add(self.offset).max(self.woke_at);
        self.offset = now.saturating_sub(real);
        now
    }

    fn read(&mut self) -> i64 {
        let time = match self.repeated() {
            Some(time) => {
                self.offset = time.saturating_sub((self.real)() as i64);
                self.woke_at = time;
                time
            }
            None => self.now(),
        };
        let after = time.saturating_sub(self.latest);
        self.latest = time;
        let is_full = self.record.readings.len() == MOST_READINGS;
        match self.record.readings.last_mut() {
            _ if is_full => self.record.is_cut_short = true,
            Some(last) if after == 0 => last.times += 1,
            _ => self.record.readings.push(Reading { after, times: 1 }),
        }
        time
    }

    fn repeated(&mut self) -> Option<i64> {
        let Reading { after, times } = self.to_repeat.pop_front()?;
        if times > 1 {
            self.to_repeat.push_front(Reading { after: 0, times: times - 1 });
        }
        Some(self.latest.saturating_add(after))
    }
}

/// Draws follow the seed, and the time follows the clock's record, so that a link repeats both.
pub(super) struct RepeatableHost {
    pub draws: SeededHost,
    pub clock: Rc<RefCell<RunClock>>,
}

impl Host for RepeatableHost {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.draws.whole(range)
    }

    fn fraction(&mut self) -> f64 {
        self.draws.fraction()
    }

    fn now(&mut self) -> i64 {
        self.clock.borrow_mut().read().saturating_mul(1_000_000)
    }

    fn sleep(&mut self, milliseconds: u64) {
        let mut clock = self.clock.borrow_mut();
        clock.woke_at = clock.now().saturating_add_unsigned(milliseconds);
    }
}
