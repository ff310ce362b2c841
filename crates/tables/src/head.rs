//! The lines above the data: titles, and perhaps a header.

use super::OrBad;
use super::cells::{Kind, delimiter_of, is_comment, split, trimmed};
use super::header::{Header, Role, role_of};
use super::source::{Source, sample};

/// So many lines of words are no head, but bad data.
const MOST_LINES: usize = 1000;

pub struct Head {
    /// The lines above the header, or else above the data, with their numbers. None is blank.
    pub above: Vec<(u64, String)>,
    pub header: Option<Header>,
    /// The start of the first line of data, which the source still holds.
    pub data: String,
}

impl Head {
    /// `header_over` says whether a line is the header of a line of data.
    pub fn read(
        source: &mut Source,
        chosen: &[String],
        is_words: impl Fn(&str) -> bool,
        header_over: impl Fn(&str, &str) -> Option<Header>,
    ) -> OrBad<Self> {
        let (mut above, mut data, mut words) = (Vec::new(), None, 0);
        while data.is_none()
            && words < MOST_LINES
            && let Some(mut line) = source.next_line()?
        {
            // A name in a header may have a line break in it.
            if let Some(text) = line.1.as_deref().ok().map(sample).filter(|text| is_words(text)) {
                let delimiter = Some(delimiter_of(&[text])).filter(|&it| it != b' ');
                line = source.close_quotes(line, delimiter.unwrap_or(b','))?;
            }
            match line {
                (number, Ok(text)) if is_remark(&text) || is_words(sample(&text)) => {
                    words += usize::from(!is_remark(&text));
                    above.push((number, text));
                }
                line => {
                    data = Some(line.1.as_deref().map_or("", sample).to_owned());
                    source.held.push_front(line);
                }
            }
        }
        let headers = above.iter().enumerate().filter(|(_, line)| !is_ruled(&line.1));
        let headers = headers.filter_map(|(index, (_, line))| {
            Some((index, header_over(line, data.as_ref().unwrap_or(line))?))
        });
        // Of several, the plainest. Then the first, so that a wrong choice shows as bad lines.
        let plainness = |(index, header): &(usize, Header)| {
            let fits =
                data.iter().all(|it| split(it, header.delimiter).len() <= header.names.len());
            let is_meant = (header.find_all(chosen).is_ok(), !is_comment(&above[*index].1));
            (is_meant, header.has_a_family(), header.has_a_known_name(), fits)
        };
        let (index, header) = headers.rev().max_by_key(plainness).unzip();
        // What follows a header is data, and so are words above nothing.
        let end = index.or(data.as_ref().map(|_| above.len())).unwrap_or(0);
        for (number, text) in above.drain(end..).skip(index.iter().len()).rev() {
            if !is_ruled(&text) {
                source.held.push_front((number, Ok(text)));
            }
        }
        Ok(Self { above, header, data: data.unwrap_or_default() })
    }

    /// Each with the `--skip` that drops it, and its line's number.
    pub fn titles(&self) -> impl Iterator<Item = (u64, &(u64, String))> {
        (1..).zip(&self.above).filter(|(_, line)| !is_remark(&line.1))
    }
}

fn is_remark(line: &str) -> bool {
    is_comment(line) || is_ruled(line)
}

/// A line under a title, or under a header in Markdown: `|---|---|`.
fn is_ruled(line: &str) -> bool {
    (line.contains("--") || line.contains("==")) && line.chars().all(|c| "-=|:+ ".contains(c))
}

/// Between spaces, `Heap 1` is one name.
pub(crate) fn names_of(line: &str, delimiter: u8) -> Vec<String> {
    let mut names = split(line, delimiter);
    let mut previous = names.first().map_or(Kind::Empty, |name| Kind::of(name));
    names.dedup_by(|word, name| {
        let before = std::mem::replace(&mut previous, Kind::of(word));
        let belongs = delimiter == b' ' && (before, previous) == (Kind::Text, Kind::Numbers);
        name.extend(belongs.then(|| format!(" {word}")));
        belongs
    });
    names
}

/// Whether a line may be a title or a header: it has words and no number, or starts as `id,1,2`.
pub fn is_words(line: &str) -> bool {
    let delimiter = delimiter_of(&[line]);
    let cells = names_of(line, delimiter);
    let is_a_word = |cell: &String| {
        trimmed(cell).contains(char::is_alphabetic) && Kind::of(cell) < Kind::Missing
    };
    let has_a_number = trimmed(line).starts_with(char::is_numeric)
        || cells.iter().any(|cell| Kind::of(cell) == Kind::Numbers);
    let is_labelled = delimiter != b' ' && role_of(&cells[0]) == Role::Label;
    is_labelled || (cells.iter().any(is_a_word) && !has_a_number)
}

/// A line of words as the header of a line of positions. There is none if it is a title.
pub(crate) fn header_over(line: &str, data: &str, chosen: &[String]) -> Option<Header> {
    // In `#,a,b` the mark is a name. NumPy writes a whole header as a comment.
    let comment = line.strip_prefix('#').filter(|rest| !rest.starts_with([',', ';', '\t', '|']));
    let line = comment.map_or(line, str::trim_start).split(" # ").next()?;
    let shared = delimiter_of(&[line, data]);
    let own = |line| if shared == b' ' { delimiter_of(&[line]) } else { shared };
    let (mut names, cells) = (names_of(line, own(line)), split(data, own(data)));
    // R and pandas may give a column of labels no cell in the header.
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let has_a_label =
        indent(line) > indent(data) || (data.starts_with('"') && !data.ends_with('"'));
    let filled = names.iter().filter(|name| !trimmed(name).is_empty()).count();
    if has_a_label && filled > 1 && cells.len() == names.len() + 1 {
        names.insert(0, String::new());
    }
    let mut header = Header::new(names, if cells.len() > 1 { own(data) } else { own(line) });
    let is_as_wide = filled > 1 && cells.len() == header.names.len();
    let is_labelled = header.roles.first() == Some(&Role::Label);
    if comment.is_some() {
        return (is_as_wide && header.has_a_family() && header.has_a_known_name())
            .then_some(header);
    }
    let has_cells = match shared {
        b' ' => is_as_wide && (own(line) != b' ' || line.contains("  ") || line.contains("\" \"")),
        _ => filled > 1 || (is_labelled && Kind::of(&cells[0]) != Kind::Empty),
    };
    let is_chosen = |name: &String| Kind::of(name) != Kind::Numbers && header.find(name).is_ok();
    if has_cells || header.has_a_family() || chosen.iter().any(is_chosen) {
        return Some(header);
    }
    // `id size` is a header and `Case study` is not, so their first word is not taken on trust.
    header.roles.fill(Role::Open);
    (is_as_wide && is_labelled).then_some(header)
}
