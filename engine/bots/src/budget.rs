//! How much a search may do, and the count of what it has done.

// The standard clock panics in a browser.
use web_time::{Duration, Instant};

/// Reading the clock costs about a tenth of a decision.
const DECISIONS_A_CLOCK_READING: u64 = 16;

/// How much a search may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Simulated decisions. A search that counts them gives the same result on any machine.
    Decisions(u64),
    Time(Duration),
}

/// What some searches have done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// Simulated decisions, including the cards that a planner has tried.
    pub decisions: u64,
    /// The part of them in each search's last run of a planner. Only that run may exceed the budget.
    pub last_planning: u64,
}

pub(crate) struct Meter {
    budget: Budget,
    started: Instant,
    decisions: u64,
    /// What a planner has tried without being charged for it.
    excess: u64,
    last_planning: u64,
    /// The part of the budget at which work stops.
    limit: f32,
    /// The limit need not be checked again before this many decisions.
    cleared: u64,
}

impl Meter {
    pub(crate) fn new(budget: Budget) -> Meter {
        Meter {
            budget,
            started: Instant::now(),
            decisions: 0,
            excess: 0,
            last_planning: 0,
            limit: 1.0,
            cleared: 0,
        }
    }

    pub(crate) fn unlimited() -> Meter {
        Meter::new(Budget::Decisions(u64::MAX))
    }

    pub(crate) fn work(&self) -> Work {
        Work { decisions: self.decisions + self.excess, last_planning: self.last_planning }
    }

    pub(crate) fn has_excess(&self) -> bool {
        self.excess > 0
    }

    /// The part of the budget that is gone.
    pub(crate) fn used(&self) -> f32 {
        match self.budget {
            Budget::Decisions(most) => self.decisions as f32 / most as f32,
            Budget::Time(most) => self.started.elapsed().div_duration_f32(most),
        }
    }

    pub(crate) fn stop_at(&mut self, part: f32) {
        self.limit = part;
        self.cleared = 0;
    }

    pub(crate) fn is_half_gone(&self) -> bool {
        self.used() > self.limit / 2.0
    }

    /// How many more decisions may be made before the limit must be checked again.
    fn room(&self) -> u64 {
        match self.budget {
            Budget::Decisions(most) => ((self.limit * most as f32) as u64).saturating_sub(self.decisions),
            Budget::Time(_) if self.used() < self.limit => DECISIONS_A_CLOCK_READING,
            Budget::Time(_) => 0,
        }
    }

    /// `None` once the limit is reached.
    #[inline]
    pub(crate) fn check(&mut self) -> Option<()> {
        if self.decisions >= self.cleared {
            self.cleared = self.decisions + self.room();
        }
        (self.decisions < self.cleared).then_some(())
    }

    #[inline]
    pub(crate) fn count(&mut self) {
        self.decisions += 1;
    }

    /// A planner cannot stop halfway, and giving up would save nothing, since the novice runs it for every move.
    /// So one run uses up a quarter of the limit at most, and leaves room to weigh its plans.
    pub(crate) fn count_planning(&mut self, tried: u64) {
        let charged = match self.budget {
            Budget::Decisions(most) => tried.min((self.limit * most as f32 / 4.0) as u64),
            Budget::Time(_) => tried,
        };
        self.decisions += charged;
        self.excess += tried - charged;
        self.last_planning = tried;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(meter: &mut Meter) -> u64 {
        while meter.check().is_some() {
            meter.count();
        }
        meter.work().decisions
    }

    #[test]
    fn work_stops_at_the_limit() {
        let mut meter = Meter::new(Budget::Decisions(1000));
        for (part, decisions) in [(-0.5, 0), (0.25, 250), (0.125, 250), (1.0, 1000)] {
            meter.stop_at(part);
            assert_eq!(work(&mut meter), decisions);
        }
    }

    #[test]
    fn work_stops_soon_after_the_time_is_up() {
        let hour = Duration::from_secs(3600);
        let mut meter = Meter::new(Budget::Time(hour));
        assert!(meter.check().is_some());
        meter.budget = Budget::Time(Duration::ZERO);
        assert_eq!(work(&mut meter), DECISIONS_A_CLOCK_READING);
    }
}
