//! The grader of the last assignment, which is kept because making one runs the solution.

use grader::Grader;
use marking::{assignment::Assignment, rehearsal::Mistake};

#[derive(Default)]
pub(super) struct LastGrader(Option<(Assignment, Result<Grader, Vec<Mistake>>)>);

impl LastGrader {
    pub(super) fn of(&mut self, assignment: Assignment) -> Result<&Grader, Vec<Mistake>> {
        self.0.take_if(|(last, _)| *last != assignment);
        let (_, grader) = self.0.get_or_insert_with(|| {
            let grader = Grader::new(&assignment);
            (assignment, grader)
        });
        grader.as_ref().map_err(Vec::clone)
    }
}
