//! BizHawk's `Input Log.txt`: a key that names the columns, then a line for each frame.

use super::{FRAME_LIMIT, MovieError, SAMPLES_PER_FRAME, Step};

/// In the order of Gambatte's bits.
const BUTTONS: [&str; 8] = ["A", "B", "Select", "Start", "Right", "Left", "Up", "Down"];
const USUAL_KEY: &str = "#Up|Down|Left|Right|Start|Select|B|A|Power|";
/// Every button, Power and the length.
const COLUMN_LIMIT: usize = BUTTONS.len() + 2;

#[derive(Clone, Copy)]
enum Column {
    /// One character, which is a dot unless the button with this mask is held.
    Button(u8),
    Power,
    /// A number of samples, then a comma.
    Length,
}

pub fn parse(log: &str) -> Result<Vec<Step>, MovieError> {
    let key = log.lines().take(2).find_map(|line| line.strip_prefix("LogKey:"));
    let columns = columns(key.unwrap_or(USUAL_KEY))?;
    let mut steps = Vec::new();
    for (number, line) in (1..).zip(log.lines()) {
        // Tools that write movies leave out the `[Input]` lines, and BizHawk doesn't mind.
        if line.starts_with('|') {
            read_line(line, &columns, &mut steps).ok_or(MovieError::BadLine(number))?;
        }
        if steps.len() > FRAME_LIMIT || number > 2 * FRAME_LIMIT {
            return Err(MovieError::TooLong);
        }
    }
    Ok(steps)
}

fn columns(key: &str) -> Result<Vec<Column>, MovieError> {
    let column = |name: &str| match name.trim_start_matches("P1 ") {
        "Power" => Ok(Column::Power),
        "Input Length" => Ok(Column::Length),
        button => match BUTTONS.iter().position(|&known| known == button) {
            Some(bit) => Ok(Column::Button(1 << bit)),
            None => Err(MovieError::uses("input", name)),
        },
    };
    let names = key.split(['#', '|']).filter(|name| !name.is_empty());
    let columns: Vec<_> = names.take(COLUMN_LIMIT + 1).map(column).collect::<Result<_, _>>()?;
    if columns.len() <= COLUMN_LIMIT { Ok(columns) } else { Err(MovieError::Damaged("LogKey")) }
}

fn read_line(line: &str, columns: &[Column], steps: &mut Vec<Step>) -> Option<()> {
    let mut marks = line.trim_end().bytes().filter(|&mark| mark != b'|');
    let (mut buttons, mut samples) = (0, SAMPLES_PER_FRAME);
    for &column in columns {
        match column {
            Column::Button(mask) if marks.next()? != b'.' => buttons |= mask,
            Column::Power if marks.next()? != b'.' => steps.push(Step::Reset),
            Column::Button(_) | Column::Power => {}
            Column::Length => {
                let digits = marks.by_ref().take_while(|&mark| mark != b',').map(char::from);
                samples = match digits.collect::<String>().trim().parse().ok()? {
                    0 => SAMPLES_PER_FRAME,
                    stated @ ..=SAMPLES_PER_FRAME => stated,
                    _ => return None,
                };
            }
        }
    }
    steps.push(Step::Frame { buttons, samples });
    marks.next().is_none().then_some(())
}
