//! Putting messages into the words of one reader.

use crate::{MESSAGES, Message, say, width};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use marienbad_core::Explanation;
use marienbad_core::text::{Joint, Phrase};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Fluent's numbers are floats. A larger one is given as its digits, so that it is not rounded.
const MOST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

pub struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new(None));
        &ENGLISH
    }

    /// English in letters that are two columns wide: `Ｒｏｗ 3`. A word that is not from the
    /// catalogue stands out, and so does a width that was counted in bytes or characters.
    pub fn pseudo() -> &'static Self {
        fn widen(text: &str) -> Cow<'_, str> {
            let wide = |c: char| char::from_u32(u32::from(c) + 0xfee0);
            text.chars().map(|c| wide(c).filter(|_| c.is_ascii_alphabetic()).unwrap_or(c)).collect()
        }
        static PSEUDO: LazyLock<Language> = LazyLock::new(|| Language::new(Some(widen)));
        &PSEUDO
    }

    fn new(transform: Option<fn(&str) -> Cow<str>>) -> Self {
        let catalogue = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
        let resource = FluentResource::try_new(catalogue.into()).unwrap_or_else(|(most, _)| most);
        bundle.add_resource_overriding(resource);
        // No language here is written from the right, and a terminal would show the marks.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        Self(bundle)
    }

    pub fn say(&self, message: &Message) -> String {
        self.phrase(&message.0)
    }

    /// What the core says.
    pub fn phrase(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Words { id, parts, .. } => self.format(id, None, &self.arguments(parts)),
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => text.clone(),
            Phrase::List(joint, items) => {
                let (between, before_the_last) = match joint {
                    Joint::Sentences => (say!(between_sentences), say!(between_sentences)),
                    Joint::Commas => (say!(between_items), say!(between_items)),
                    Joint::And => (say!(between_items), say!(and_the_last)),
                    Joint::Or => (say!(between_items), say!(or_the_last)),
                };
                let mut items = Vec::from_iter(items.iter().map(|item| self.phrase(item)));
                match items.pop() {
                    Some(last) if !items.is_empty() => {
                        items.join(&self.say(&between)) + &self.say(&before_the_last) + &last
                    }
                    only => only.unwrap_or_default(),
                }
            }
        }
    }

    /// The working, as text for a terminal.
    pub fn working(&self, working: &Explanation) -> String {
        working.text(&|phrase| self.phrase(phrase), width)
    }

    /// Those of the page's own words that are wanted, as the module `catalogue.js`. An argument is
    /// its name in braces.
    pub fn page_module(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let own = MESSAGES.iter().filter(|(id, _)| id.starts_with("page_") && is_wanted(id));
        let words = BTreeMap::from_iter(own.map(|&(id, names)| {
            let gaps = names.iter().map(|&name| (name, format!("{{{name}}}").into()));
            (id, self.say(&Message::new(id, gaps.collect())))
        }));
        // Each escape that `Debug` writes is one of JavaScript's too.
        format!("export default {words:?};\n")
    }

    /// An argument that is a message brings its attributes as forms: `$who` and `$who-capital`.
    fn arguments(&self, parts: &[(&'static str, Phrase)]) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for (name, part) in parts {
            let value = match part {
                &Phrase::Number(number @ ..MOST_EXACT) => FluentValue::from(number),
                Phrase::Words { id, parts, .. } => {
                    let own = self.arguments(parts);
                    for form in self.0.get_message(id).iter().flat_map(|it| it.attributes()) {
                        let words = self.format(id, Some(form.id()), &own);
                        arguments.set(format!("{name}-{}", form.id()), words);
                    }
                    self.format(id, None, &own).into()
                }
                other => self.phrase(other).into(),
            };
            arguments.set(*name, value);
        }
        arguments
    }

    fn format(&self, id: &str, form: Option<&str>, arguments: &FluentArgs) -> String {
        let pattern = self.0.get_message(id).and_then(|message| match form {
            Some(form) => Some(message.get_attribute(form)?.value()),
            None => message.value(),
        });
        let mut errors = Vec::new();
        let words = pattern.map(|it| self.0.format_pattern(it, Some(arguments), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id}: {errors:?}");
        words.map_or_else(|| id.into(), Cow::into_owned)
    }
}
