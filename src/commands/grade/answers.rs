//! The teacher's file: answers to programs' questions, and flags for single students.

use crate::io::exit::{Failure, Result};
use crate::io::{files, text};
use marienbad_core::text::quote;
use marienbad_grader::Reply;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, table, value};

const VERSION: i64 = 1;
const MOST_BYTES: usize = 1 << 20;
const NEW: &str = r#"# Marienbad's grade reads this file, and adds to it. You may edit it.
version = 1

# Flags for one student, by the name of their folder:
# "Ann Lee" = "--any-start --reply Level 3 -- java Nim"
[students]

# A question that contains the text on the left gets the answer on the right.
[replies]
"#;

#[derive(Default)]
pub struct Answers {
    pub replies: Vec<Reply>,
    /// Each name, and its flags.
    pub students: Vec<(String, String)>,
}

/// Never where we are, since that may be a submission.
pub fn usual_path() -> Option<PathBuf> {
    Some(files::data_folder()?.join("replies.toml"))
}

fn open(path: &Path) -> Result<(DocumentMut, Answers)> {
    let text = if path.exists() { text::read(path, MOST_BYTES)? } else { String::new() };
    let text = if text.trim().is_empty() { NEW } else { &text };
    let document: DocumentMut = text.parse().map_err(|cause: toml_edit::TomlError| {
        let line = cause.span().map_or(0, |span| text[..span.start].matches('\n').count()) + 1;
        Failure::unreadable(path, format!("line {line} is not TOML: {}.", cause.message().trim()))
    })?;
    let answers = contents(&document).map_err(|cause| Failure::unreadable(path, cause))?;
    Ok((document, answers))
}

fn contents(document: &DocumentMut) -> std::result::Result<Answers, String> {
    let mut answers = Answers::default();
    for (key, item) in document.iter() {
        match key.to_lowercase().as_str() {
            "version" if item.as_integer() == Some(VERSION) => {}
            "version" => {
                return Err(format!(
                    "it must say version = {VERSION}. One from a later release cannot be read."
                ));
            }
            "students" => answers.students.extend(pairs(key, item)?),
            "replies" => {
                let replies = pairs(key, item)?.into_iter();
                answers
                    .replies
                    .extend(replies.map(|(question, answer)| Reply { question, answer }));
            }
            _ => return Err(format!("{} stands outside [replies] and [students].", quote(key))),
        }
    }
    Ok(answers)
}

fn pairs(section: &str, item: &Item) -> std::result::Result<Vec<(String, String)>, String> {
    let table = item.as_table_like().ok_or(format!("[{section}] must be a heading."))?;
    let pair = |(key, item): (&str, &Item)| {
        let text =
            item.as_str().map(String::from).or(item.as_integer().map(|number| number.to_string()));
        match text {
            _ if key.trim().is_empty() => {
                Err(format!("a line under [{section}] has nothing before its =."))
            }
            Some(text) => Ok((key.into(), text)),
            None => Err(format!("what follows {} must be one text, in quotes.", quote(key))),
        }
    };
    table.iter().map(pair).collect()
}

impl Answers {
    /// A file that is not there yet has none.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(open(path)?.1)
    }

    /// It is read again, since the teacher or another run may have written to it.
    pub fn keep(path: &Path, reply: &Reply) -> Result<()> {
        let (mut document, _) = open(path)?;
        let heading =
            document.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case("replies"));
        let heading = heading.unwrap_or("replies").to_owned();
        document.entry(&heading).or_insert_with(table)[&reply.question] = value(&reply.answer);
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(path, cause))?;
        }
        files::replace(path, |file| write!(file, "{document}"))
    }
}
