//! Tables of triangles and points for `segitiga check`, as spreadsheets save them (docs/check.md).

mod decimal_marks;
mod format;
mod header;
mod records;
mod shape;
mod start;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Cursor, Read};

use self::decimal_marks::Seen;
use self::format::Encoding;
pub use self::format::Format;
pub use self::header::Header;
pub use self::records::Record;
use self::records::Records;
use self::start::Start;
use super::{Refusal, excerpt, text};
use crate::paper::TypedFigure;
use crate::words::typed::{self, DecimalMark, Reading, Typed};
use crate::words::{Message, Phrase, phrase};

/// How far to read ahead for a number that shows which decimal mark the table uses.
const LOOK_AHEAD_ROWS: usize = 1_000;
const LOOK_AHEAD_BYTES: usize = 4 << 20;
/// About 100,000 rows, which is twice the longest table that `worksheet` makes.
const FAR_AHEAD_BYTES: usize = 16 << 20;

const EMPTY: Phrase = phrase("an empty cell is not a number; write one such as 12 or -0.5");
const AMBIGUOUS: Phrase =
    phrase("`{text}` is ambiguous: are the last three digits decimals or thousands? {advice}");
const AS_THOUSANDS: Phrase = phrase(
    "`{text}` was read as {thousands}, because other numbers have the other decimal mark. {advice}",
);
const AS_FRACTION: Phrase = phrase("`{text}` was read as a decimal, not as {thousands}. {advice}");

/// How the user is told to settle a number such as `1.234`. The web page has no `--decimal`.
#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    PassOption,
    EditCells,
}

impl Advice {
    fn words(self) -> Phrase {
        match self {
            Self::PassOption => phrase("To choose, pass --decimal point or --decimal comma"),
            Self::EditCells => phrase(
                "To choose, write such numbers with no thousands mark, or with a fourth decimal",
            ),
        }
    }
}

pub struct Row {
    pub record: Record,
    /// The row's numbers, or why they cannot be read. The rows after it still can.
    pub figure: Result<TypedFigure, Refusal>,
}

impl Row {
    pub fn line(&self) -> u64 {
        self.record.line
    }

    /// The row's numbers, if each is short enough to be worked on paper.
    pub fn for_paper(&self) -> Result<&TypedFigure, Refusal> {
        let figure = self.figure.as_ref().map_err(Refusal::clone)?;
        let lengths = figure.numbers().try_for_each(Typed::check_length);
        lengths.map_err(|cause| Refusal::at(self.line(), cause))?;
        Ok(figure)
    }
}

/// The first place where each kind of guess was made.
#[derive(Default)]
struct Guesses {
    split_cells: shape::SplitCells,
    fraction: Option<Refusal>,
    thousands: Option<Refusal>,
    too_small: Option<Refusal>,
}

pub struct Table<'a> {
    records: Records<Box<dyn BufRead + 'a>>,
    pub header: Header,
    pub format: Format,
    pub advice: Advice,
    looks_far_ahead: bool,
    ahead: VecDeque<Record>,
    bytes_ahead: usize,
    /// The decimal mark that the user named.
    stated: Option<DecimalMark>,
    seen: Seen,
    /// The mark that was chosen without the user, and what to say if a later row has the other.
    chosen: Option<(DecimalMark, Refusal)>,
    guesses: Guesses,
}

impl<'a> Table<'a> {
    /// `stated` is the decimal mark, if the user has named it.
    pub fn open(mut source: impl Read + 'a, stated: Option<DecimalMark>) -> Result<Self, Refusal> {
        let mut first_bytes = Vec::new();
        source.by_ref().take(3).read_to_end(&mut first_bytes)?;
        let encoding = Encoding::of(&first_bytes);
        let source = Cursor::new(first_bytes).chain(source);
        let mut source = BufReader::new(text::as_utf8(source));
        let start = Start::read(&mut source)?;
        let format = Format::of(&start, encoding);
        let rows: Box<dyn BufRead> = Box::new(Cursor::new(start.rest).chain(source));
        Ok(Self {
            records: Records::new(rows, start.header.delimiter, start.next_line),
            header: start.header,
            format,
            advice: Advice::PassOption,
            looks_far_ahead: false,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            stated,
            seen: Seen::default(),
            chosen: None,
            guesses: Guesses::default(),
        })
    }

    /// Makes the table check that no later row has the other decimal mark, before it reads a number
    /// such as `1.234`. That is for marking, where a guess cannot be taken back.
    pub fn look_far_ahead(&mut self) {
        self.looks_far_ahead = true;
    }

    /// The next thousand or so records, which `next_row` will still give.
    pub fn peek(&mut self) -> Result<impl Iterator<Item = &Record>, Refusal> {
        while self.has_room_ahead() && self.read_ahead()? {}
        Ok(self.ahead.iter())
    }

    /// An error here means that no more of the file can be read.
    pub fn next_row(&mut self) -> Result<Option<Row>, Refusal> {
        while let Some(record) = self.next_record()? {
            let is_empty = record.texts().all(|cell| cell.is_empty());
            // Tables that were joined end to end repeat their header.
            if is_empty || record.texts().eq(self.header.record.texts()) {
                continue;
            }
            let columns = self.header.columns.iter();
            let readings: Vec<_> = columns.map(|&at| Reading::of(&record.text(at))).collect();
            let shape = shape::check_quotes(&record, self.header.delimiter)
                .and_then(|()| shape::check_width(&record, &self.header));
            if shape.is_ok() {
                self.look_for_mark(&readings)?;
            }
            let figure = shape.and_then(|()| self.figure(&record, readings));
            return Ok(Some(Row { record, figure }));
        }
        Ok(None)
    }

    /// An earlier number whose reading the latest row has put in doubt.
    pub fn take_doubt(&mut self) -> Option<Refusal> {
        let seen = self.seen;
        let doubted = self.chosen.take_if(|(mark, _)| seen.has_other_than(*mark));
        doubted.map(|(_, refusal)| refusal)
    }

    /// How the rows so far were read, wherever that was a guess.
    pub fn notices(&self) -> Vec<Refusal> {
        let has_point =
            self.stated == Some(DecimalMark::Point) || self.seen.has(DecimalMark::Point);
        let notices = [
            self.header.near_miss(),
            self.guesses
                .split_cells
                .notice(self.advice)
                .filter(|_| !has_point),
            self.guesses
                .fraction
                .clone()
                .filter(|_| !self.seen.has_any()),
            self.guesses.thousands.clone(),
            self.guesses.too_small.clone(),
        ];
        notices.into_iter().flatten().collect()
    }

    fn next_record(&mut self) -> Result<Option<Record>, Refusal> {
        let Some(record) = self.ahead.pop_front() else {
            return self.records.read();
        };
        self.bytes_ahead -= record.bytes();
        Ok(Some(record))
    }

    /// Notes the marks in this row. If it needs one and none has been seen, reads ahead for it.
    fn look_for_mark(&mut self, readings: &[Reading]) -> Result<(), Refusal> {
        for reading in readings {
            self.seen.add(reading.shown_mark());
        }
        let is_ambiguous = |reading: &Reading| matches!(reading, Reading::Ambiguous { .. });
        if self.stated.is_some() || self.chosen.is_some() || !readings.iter().any(is_ambiguous) {
            return Ok(());
        }
        while self.should_look_further() && self.read_ahead()? {}
        Ok(())
    }

    /// Reads one more record into the queue, and returns whether there was one.
    fn read_ahead(&mut self) -> Result<bool, Refusal> {
        let Some(record) = self.records.read()? else {
            return Ok(false);
        };
        for &column in &self.header.columns {
            let reading = Reading::of(&record.text(column));
            self.seen.add(reading.shown_mark());
        }
        self.bytes_ahead += record.bytes();
        self.ahead.push_back(record);
        Ok(true)
    }

    fn should_look_further(&self) -> bool {
        if self.looks_far_ahead {
            return !self.seen.has_both() && self.bytes_ahead < FAR_AHEAD_BYTES;
        }
        !self.seen.has_any() && self.has_room_ahead()
    }

    fn has_room_ahead(&self) -> bool {
        self.ahead.len() < LOOK_AHEAD_ROWS && self.bytes_ahead < LOOK_AHEAD_BYTES
    }

    fn figure(&mut self, record: &Record, readings: Vec<Reading>) -> Result<TypedFigure, Refusal> {
        let mut numbers = Vec::with_capacity(readings.len());
        for (index, reading) in readings.into_iter().enumerate() {
            let cell = Cell {
                record,
                column: self.header.columns[index],
            };
            numbers.push(self.number(cell, reading)?);
        }
        self.guesses.split_cells.look_at(record, &self.header);
        let mut numbers = numbers.into_iter();
        let mut next = |_| numbers.next().expect("a header has eight or ten columns");
        Ok(TypedFigure {
            triangle: std::array::from_fn(&mut next),
            p: std::array::from_fn(&mut next),
            q: self
                .header
                .has_steps()
                .then(|| std::array::from_fn(&mut next)),
        })
    }

    fn number(&mut self, cell: Cell, reading: Reading) -> Result<Typed, Refusal> {
        match reading {
            Reading::Clear(number, _) => {
                if let Some(guess) = number.guess() {
                    let notice = cell.about(&self.header, &guess);
                    self.guesses.too_small.get_or_insert(notice);
                }
                Ok(number)
            }
            Reading::Ambiguous {
                mark,
                fraction,
                thousands,
            } => {
                let decimal = match self.stated {
                    Some(stated) => stated,
                    None => self.guess_mark(cell, mark, &thousands)?,
                };
                Ok(if mark == decimal { fraction } else { thousands })
            }
            Reading::Invalid => Err(cell.about(&self.header, &cell.why_no_number())),
        }
    }

    /// The decimal mark to read an ambiguous cell with, when the user has named none.
    fn guess_mark(
        &mut self,
        cell: Cell,
        written: DecimalMark,
        thousands: &Typed,
    ) -> Result<DecimalMark, Refusal> {
        let text = cell.record.text(cell.column);
        let header = &self.header;
        let (text, thousands) = (excerpt(&text), thousands.digits());
        let advice = self.advice.words();
        let say = |what: Phrase| {
            let cause = Message::new(|lang| {
                let advice = lang.say(advice);
                lang.fill(
                    what,
                    &[
                        ("text", &text),
                        ("thousands", &thousands),
                        ("advice", &advice),
                    ],
                )
            });
            cell.about(header, &cause)
        };
        let decimal = match &self.chosen {
            Some((chosen, _)) => *chosen,
            None => {
                let chosen = self.seen.choose(written, header.delimiter);
                let chosen = chosen.ok_or_else(|| say(AMBIGUOUS))?;
                self.chosen = Some((chosen, say(AMBIGUOUS)));
                chosen
            }
        };
        if written != decimal {
            if !self.seen.has(decimal) {
                return Err(say(AMBIGUOUS));
            }
            self.guesses
                .thousands
                .get_or_insert_with(|| say(AS_THOUSANDS));
        } else if header.delimiter != b',' || cell.record.text(cell.column).ends_with('0') {
            // Between commas `1.125` is plainly a decimal. Only `4.000` leaves a doubt.
            self.guesses
                .fraction
                .get_or_insert_with(|| say(AS_FRACTION));
        }
        Ok(decimal)
    }
}

#[derive(Clone, Copy)]
struct Cell<'a> {
    record: &'a Record,
    column: usize,
}

impl Cell<'_> {
    fn about(self, header: &Header, cause: &Message) -> Refusal {
        header.about_cell(self.record, self.column, cause)
    }

    fn why_no_number(self) -> Message {
        let text = self.record.text(self.column);
        if text.is_empty() {
            EMPTY.into()
        } else if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            text::SAVE_AS_UTF8.into()
        } else {
            typed::not_a_number(&text)
        }
    }
}
