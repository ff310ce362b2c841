//! Values drawn as SVG. Many points are counted in a grid, so the size has a bound.

use super::Stretch;
use crate::text::{Phrase, phrase};
use std::fmt::Write;

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 330.0;
/// The side of a grid cell.
const CELL: f64 = 3.0;
/// Up to this many points are drawn one by one.
const MOST_DOTS: u64 = 1500;
const SHADES: [f64; 4] = [0.25, 0.45, 0.7, 1.0];
const INK: &str = "#c2410c";

/// A range of whole numbers laid along a length. Each number has a band of its own.
#[derive(Clone, Copy)]
struct Axis {
    from: u128,
    to: u128,
}

impl Axis {
    /// Where the middle of a number's band lies, from 0 to 1.
    fn place(self, number: u128) -> f64 {
        ((number - self.from) as f64 + 0.5) / ((self.to - self.from) as f64 + 1.0)
    }

    /// At most `most` round numbers.
    fn ticks(self, most: u128) -> impl Iterator<Item = u128> {
        let mut steps = (0..38).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u128.pow(power)));
        let step = steps.find(|step| (self.to - self.from) / step < most).unwrap_or(u128::MAX);
        (self.from.div_ceil(step)..=self.to / step).map(move |multiple| multiple * step)
    }
}

impl Stretch<'_> {
    /// A plot of the values as an SVG document, with labelled axes. It stays small at any
    /// number of points: a darker cell holds more of them. `say` puts its labels into words:
    /// `Phrase::to_string` for English.
    pub fn plot(&self, say: impl Fn(&Phrase) -> String) -> String {
        let (least, most) =
            self.iter().fold((u128::MAX, 0), |(least, most), (_, v)| (least.min(v), most.max(v)));
        let x = Axis {
            from: (*self.rows.start()).into(),
            to: (*self.rows.end()).max(*self.rows.start()).into(),
        };
        let y = Axis { from: if least <= most / 2 { 0 } else { least.min(most) }, to: most };
        let digits = |number: u128| number.to_string().len() as f64;
        let (left, right) = (44.0 + 8.0 * digits(y.to), 16.0 + 4.0 * digits(x.to));
        let (width, height) = (left + WIDTH + right, HEIGHT + 100.0);
        let (rule, from, to) = (format!("{:.40}", self.sequence.rule), x.from, x.to);
        let title = match self.sequence.rule.strands_sticks() {
            false => phrase!(plot_by_stick, rule, from, to),
            true => phrase!(plot_by_move, rule, from, to),
        };
        let [title, across, up] = [title, phrase!(plot_across), phrase!(head_value)]
            .map(|label| say(&label).replace('&', "&amp;").replace('<', "&lt;"));

        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"13\" color=\"#292524\" fill=\"currentColor\">\n\
             <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n<g transform=\"translate({left} 44)\" text-anchor=\"middle\">\n\
             <text x=\"{0}\" y=\"-18\" font-size=\"15\">{title}</text>\n<text x=\"{0}\" y=\"{1}\">{across}</text>\n\
             <text transform=\"translate({2} {3}) rotate(-90)\">{up}</text>\n<path d=\"M0 0V{HEIGHT}H{WIDTH}\" fill=\"none\" stroke=\"currentColor\"/>\n",
            WIDTH / 2.0,
            HEIGHT + 44.0,
            20.0 - left,
            HEIGHT / 2.0,
        );
        for tick in x.ticks((WIDTH / (8.0 * digits(x.to) + 40.0)) as u128) {
            let at = WIDTH * x.place(tick);
            let _ = writeln!(
                svg,
                "<path d=\"M{at:.1} {HEIGHT}v5\" stroke=\"currentColor\"/><text x=\"{at:.1}\" y=\"{}\">{tick}</text>",
                HEIGHT + 21.0
            );
        }
        for tick in y.ticks(10) {
            let at = HEIGHT * (1.0 - y.place(tick));
            let _ = writeln!(
                svg,
                "<path d=\"M-5 {at:.1}H{WIDTH}\" stroke=\"currentColor\" opacity=\".12\"/><text x=\"-9\" y=\"{:.1}\" text-anchor=\"end\">{tick}</text>",
                at + 4.0
            );
        }
        svg += &if x.to - x.from < MOST_DOTS.into() { self.dots(x, y) } else { self.cells(x, y) };
        svg + "</g>\n</svg>\n"
    }

    fn dots(&self, x: Axis, y: Axis) -> String {
        let dot = |(row, value): (u64, u128)| {
            format!("M{:.1} {:.1}h0", WIDTH * x.place(row.into()), HEIGHT * (1.0 - y.place(value)))
        };
        let size = if x.to - x.from < 200 { 6 } else { 3 };
        format!(
            "<path d=\"{}\" stroke=\"{INK}\" stroke-width=\"{size}\" stroke-linecap=\"round\"/>\n",
            self.iter().map(dot).collect::<String>()
        )
    }

    fn cells(&self, x: Axis, y: Axis) -> String {
        let (columns, lines) = ((WIDTH / CELL) as usize, (HEIGHT / CELL) as usize);
        let cell = |place: f64, cells: usize| ((place * cells as f64) as usize).min(cells - 1);
        let mut counts = vec![0u64; columns * lines];
        for (row, value) in self.iter() {
            counts[cell(1.0 - y.place(value), lines) * columns
                + cell(x.place(row.into()), columns)] += 1;
        }
        let fullest = counts.iter().max().map_or(1.0, |&count| count as f64);
        let shade =
            |&count: &u64| (count > 0).then(|| ((count as f64 / fullest).sqrt() * 3.99) as usize);
        let shades: Vec<Option<usize>> = counts.iter().map(shade).collect();

        // Each shade is one path of horizontal runs, each placed from the end of the last.
        let mut paths = SHADES.map(|_| (String::from("M0 .5"), (0, 0)));
        for (line, shades) in (0i32..).zip(shades.chunks(columns)) {
            let mut column = 0;
            for run in shades.chunk_by(|a, b| a == b) {
                let end = column + run.len() as i32;
                if let Some((path, pen)) = run[0].map(|shade| &mut paths[shade]) {
                    let _ = write!(path, "m{} {}h{}", column - pen.0, line - pen.1, run.len());
                    *pen = (end, line);
                }
                column = end;
            }
        }
        let paths = paths
            .iter()
            .zip(SHADES)
            .map(|((path, _), opacity)| format!("<path d=\"{path}\" opacity=\"{opacity}\"/>\n"));
        format!(
            "<g transform=\"scale({CELL})\" stroke=\"{INK}\" shape-rendering=\"crispEdges\">\n{}</g>\n",
            paths.collect::<String>()
        )
    }
}
