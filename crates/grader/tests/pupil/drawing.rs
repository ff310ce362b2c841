//! The ways in which students draw a board.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawing {
    Classroom,
    LabelledNumbers,
    MarksAndCount,
    CountAndMarks,
    LabelAfter,
    Pyramid,
    LetterMarks,
    Ones,
    Sentences,
    NumbersOverPictures,
    WithoutEmptyRows,
    EmptyInWords,
    MarksOnALine,
    PairsOnALine,
    List,
    UnderLetters,
    Stars,
    StarsUpwards,
    RuledBars,
    InATuple,
    PairsOverColumns,
    Columns,
    HangingColumns,
    Sentence,
    Singular,
    Stroke,
    /// The frame is drawn with the same mark as the sticks.
    Framed,
}

use Drawing::*;

impl Drawing {
    pub const OF_ROWS: [Self; 23] = [
        Classroom,
        LabelledNumbers,
        MarksAndCount,
        CountAndMarks,
        LabelAfter,
        Pyramid,
        LetterMarks,
        Ones,
        Sentences,
        NumbersOverPictures,
        WithoutEmptyRows,
        EmptyInWords,
        MarksOnALine,
        PairsOnALine,
        List,
        UnderLetters,
        Stars,
        StarsUpwards,
        RuledBars,
        InATuple,
        PairsOverColumns,
        Columns,
        HangingColumns,
    ];
    pub const OF_ONE_ROW: [Self; 3] = [Sentence, Singular, Stroke];

    pub fn has_one_row(self) -> bool {
        Self::OF_ONE_ROW.contains(&self)
    }

    pub fn is_one_line(self) -> bool {
        self.has_one_row() || matches!(self, List | InATuple)
    }

    pub fn of(self, rows: &[i64], first: u8) -> String {
        let mut lines =
            Vec::from_iter((first..).zip(rows).map(|(label, &size)| self.row(label.into(), size)));
        if matches!(self, Classroom | StarsUpwards) {
            lines.reverse();
        }
        let level = |height| {
            String::from_iter(rows.iter().map(|&size| if size > height { "*\t" } else { " \t" }))
                + "\n"
        };
        let levels = (0..rows.iter().copied().max().unwrap_or(0)).map(level);
        match self {
            InATuple => format!("The state is: ({rows:?}, {})\n", rows.iter().sum::<i64>() % 2 + 1),
            PairsOverColumns => {
                format!("Sizes:{}.\n{}", lines.concat(), String::from_iter(levels.rev()))
            }
            Columns => format!("{}{}\n", String::from_iter(levels.rev()), lines.concat()),
            HangingColumns => format!("{}\n{}", lines.concat(), String::from_iter(levels)),
            List => format!("Piles: {rows:?}\n"),
            UnderLetters => format!("   A   B   C\n{}\n", lines.concat()),
            MarksOnALine | PairsOnALine => format!("Board 7: {}\n", lines.concat()),
            Classroom | Stars | StarsUpwards => lines.concat() + "\n",
            _ => lines.concat(),
        }
    }

    fn row(self, label: char, size: i64) -> String {
        let marks = |mark: &str| mark.repeat(size.max(0) as usize);
        match (self, size) {
            (Classroom, _) => format!("({label}) {}\n", marks(" |")),
            (LabelledNumbers, _) => format!("Pile {label}: {size}\n"),
            (MarksAndCount, _) => format!("Tas {label} : {} ({size})\n", marks("|")),
            (CountAndMarks, _) => format!("Zeile {label} ({size}): {}\n", marks("|  ")),
            (LabelAfter, _) => format!("{:12} <- row {label}\n", marks("#")),
            (Pyramid, _) => format!("[ {label}]{:^20}\n", marks("🔥")),
            (Framed, _) => format!("{label} |{}\n", marks(" |")),
            (Columns | HangingColumns, _) => format!("{label}\t"),
            (LetterMarks, _) => format!("{label}: {}\n", marks("O")),
            (Ones, _) => format!("{label}: {}\n", marks("1 ")),
            (Sentences, 1) => format!("第 {label} 堆 has 1 stone\n"),
            (Sentences, _) => format!("第 {label} 堆 has {size} stones\n"),
            (NumbersOverPictures, _) => {
                format!("Montón {label}: {size}\n{0}\n{0}\n\n", marks("| "))
            }
            (WithoutEmptyRows, 0) => String::new(),
            (EmptyInWords, 0) => format!("Row {label}: (empty)\n"),
            (WithoutEmptyRows | EmptyInWords, _) => format!("Row {label}: {}\n", marks("*")),
            (MarksOnALine, _) => format!("({label}) {}", marks("| ")),
            (PairsOnALine | PairsOverColumns, _) => format!(" h {label}={size}"),
            (List | InATuple | UnderLetters, _) => format!("{size:4}"),
            (Stars | StarsUpwards, _) => marks("*") + "\n",
            (RuledBars, _) => marks("|") + "\n--------\n",
            (Singular, 1) => "Queda 1 cerilla.\n".into(),
            (Singular, _) => format!("Quedan {size} cerillas.\n"),
            (Sentence, _) => format!("There are {size} sticks on the table. "),
            (Stroke, _) => format!("Allumettes : {}\n", marks("|")),
        }
    }
}
