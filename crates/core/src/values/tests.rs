use super::*;
use crate::rule::Cut;
use crate::tests::kit::rules;
use std::collections::HashSet;

fn sequence(rule: &str, to: u64) -> Sequence {
    let mut sequence = Sequence::new(rule.parse().unwrap());
    sequence.extend_to(to, &Effort::default()).unwrap();
    sequence
}

/// Values straight from the legal moves, with no formula or period.
fn by_definition(rule: &Rule, to: u64) -> Vec<u128> {
    let mut values = Vec::new();
    for sticks in 0..=to {
        let mut reached = vec![false; 2 * to as usize + 4];
        rule.cuts(sticks).for_each(|cut| reached[worth(&values, cut) as usize] = true);
        values.push(reached.iter().take_while(|&&reached| reached).count() as u128);
    }
    values
}

fn worth(values: &[u128], cut: Cut) -> u128 {
    values[cut.parts[0] as usize] ^ values[cut.parts[1] as usize]
}

#[test]
fn first_values_are_those_of_the_oeis() {
    for line in
        include_str!("../../tests/data/oeis.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let mut fields = line.split(' ');
        let sequence = sequence(fields.next().unwrap(), 40);
        let expected: Vec<_> = fields.skip(1).map(|value| value.parse().ok()).collect();
        let rows = 0..expected.len() as u64;
        assert_eq!(rows.map(|row| sequence.value(row)).collect::<Vec<_>>(), expected, "{line}");
    }
}

#[test]
fn known_periods_are_proved() {
    // From OEIS A002186, A002187 and A071435, and for 0.644 from ogsolve 0.0.7.
    for (rule, length, preperiod) in
        [("0.77", 12, 71), ("0.137", 34, 52), ("0.177", 20, 497), ("0.644", 442, 3256)]
    {
        assert_eq!(
            sequence(rule, u64::MAX).period(),
            Some(Period { length, preperiod, saltus: 0 })
        );
    }
}

#[test]
fn a_period_is_claimed_at_the_theorems_bound_and_not_before() {
    // Guy and Smith need 2 × 71 + 2 × 12 + 2 = 168 values of Kayles.
    let find =
        |to| Sequence::new("kayles".parse().unwrap()).find_period(to, &Effort::default()).unwrap();
    assert_eq!((find(166), find(167).map(|period| period.length)), (None, Some(12)));
    // For Grundy's game, two thirds of the values must repeat.
    let made_up: Vec<u32> = (0..45).map(|row| if row < 10 { 9 } else { row % 5 }).collect();
    let prove = |rows| {
        period::prove(&"grundy".parse().unwrap(), &made_up[..rows]).map(|period| period.length)
    };
    assert_eq!((prove(44), prove(45)), (None, Some(5)));
}

#[test]
fn formulas_and_periods_give_the_values_and_moves_of_the_definition() {
    for rule in rules(60) {
        let to = if rule.cuts(200).count() > 2000 { 200 } else { 700 };
        let (expected, sequence) = (by_definition(&rule, to), sequence(&rule.to_string(), to));
        assert_eq!(
            (0..=to).map(|row| sequence.value(row).unwrap()).collect::<Vec<_>>(),
            expected,
            "{rule}"
        );

        for sticks in (0..40).chain(to - 8..=to) {
            let mut by_worth = vec![HashSet::new(); 2 * to as usize];
            rule.cuts(sticks)
                .for_each(|cut| by_worth[worth(&expected, cut) as usize].extend([cut]));
            let most = if Formula::of(&rule).is_some() { by_worth.len() } else { 20 };
            for (target, cuts) in by_worth.iter().enumerate().take(most) {
                let found: Vec<_> =
                    sequence.values.moves_to(&rule, sticks, target as u128).collect();
                assert!(
                    found.len() == cuts.len() && HashSet::from_iter(found) == *cuts,
                    "{rule} {sticks} {target}"
                );
            }
        }

        if let Some(Period { length, preperiod, saltus }) = sequence.period() {
            let holds = |length: usize, saltus: u128, from: usize| {
                (from..expected.len() - length)
                    .all(|n| expected[n + length] == expected[n] + saltus)
            };
            let (length, from) = (length as usize, preperiod as usize);
            assert!(
                holds(length, saltus.into(), from)
                    && (from == 0 || !holds(length, saltus.into(), from - 1)),
                "{rule}"
            );
            assert!(
                (1..length).all(|shorter| !holds(
                    shorter,
                    expected[from + shorter].saturating_sub(expected[from]),
                    from
                )),
                "{rule}"
            );
        }
    }
}

#[test]
fn a_rule_has_the_same_values_however_it_is_spelt() {
    let values = |rule| Vec::from_iter(sequence(rule, 5000).stretch(0..=5000).unwrap().iter());
    for spellings in [
        &["half", "take:2*k<=n"][..],
        &["divisors", "take:n%k==0 && k<n", "take:gcd(k,n)==k && k!=n"],
        &["all-but:2,3,7", "0.3003330[3]", "take:k!=2 && k!=3 && k!=7"],
        &["subtract:3-4000", "subtract:3-4000,6000", "take:k>=3 && k<=4000"],
        &["subtract:2-4,9,1500-1502", "subtract:2,3,4,9,1500,1501,1502"],
        &["powers:6", "subtract:1,6,36,216,1296"],
        &["0.[303]", "take:k%3!=2"],
    ] {
        assert!(spellings.iter().all(|rule| values(rule) == values(spellings[0])), "{spellings:?}");
    }
    for rule in ["primes", "fibonacci-numbers", "0.6[1]", "0.1[03]", "4.2[012]"] {
        let expected = by_definition(&rule.parse().unwrap(), 5000);
        assert!(values(rule).into_iter().map(|(_, value)| value).eq(expected), "{rule}");
    }
}

#[test]
fn a_period_of_a_code_that_takes_whole_rows_holds_further_on() {
    let mut proved = 0;
    for (head, cycle) in (0..64).flat_map(|head| ["1", "01", "0000001"].map(|cycle| (head, cycle)))
    {
        let rule: Rule = format!("0.{head:02o}[{cycle}]").parse().unwrap();
        let mut sequence = Sequence::new(rule.clone());
        let is_proved = |to| sequence.find_period(to, &Effort::default()).unwrap().is_some();
        if (1..200).any(is_proved) {
            let values = (0..=600).map(|row| sequence.value(row).unwrap());
            assert!(values.eq(by_definition(&rule, 600)), "{rule}");
            proved += 1;
        }
    }
    assert!(proved > 50, "{proved}");
}

#[test]
fn every_method_goes_on_from_a_checkpoint() {
    for rule in ["subtract:2-40,900-5000", "all-but:5,500", "0.6[12]", "take:gcd(n,k)==1"] {
        let mut file = Vec::new();
        sequence(rule, 300).write_checkpoint(&mut file).unwrap();
        let (mut resumed, whole) = (
            PeriodSearch::read_checkpoint(&file[..]).unwrap().into_sequence(),
            sequence(rule, 1200),
        );
        resumed.extend_to(1200, &Effort::default()).unwrap();
        assert!((0..=1200).all(|row| resumed.value(row) == whole.value(row)), "{rule}");
    }
}

#[test]
fn marbles_and_divisors_have_their_known_results() {
    let half = sequence("half", 100);
    assert!((1..=100).filter(|&row| half.value(row) == Some(0)).eq([1, 3, 7, 15, 31, 63]));
    assert_eq!((half.value(u64::MAX), half.period()), (Some(0), None));
    // Project Euler 509.
    let divisors = sequence("divisors", 10);
    let value = |digit: u64| divisors.value(digit % 10 + 1).unwrap();
    assert_eq!((0..1000).filter(|n| value(*n) ^ value(n / 10) != value(n / 100)).count(), 692);
}

#[test]
fn a_summary_is_that_of_trying_every_mask_on_every_row() {
    for rule in rules(20) {
        let sequence = sequence(&rule.to_string(), 400);
        for rows in [0..=0, 0..=400, 90..=97, 131..=399] {
            let stretch = sequence.stretch(rows.clone()).unwrap();
            let (summary, values) = (stretch.summary().unwrap(), Vec::from_iter(stretch.iter()));
            let mut counts = std::collections::BTreeMap::new();
            values.iter().for_each(|&(_, value)| *counts.entry(value).or_default() += 1);
            assert!(summary.counts().eq(counts), "{rule} {rows:?}");
            let largest = values.iter().rev().max_by_key(|&&(_, value)| value);
            assert_eq!(Some(&(summary.largest_at(), summary.largest())), largest);
            assert_eq!(
                stretch.largest(),
                largest.map(|&(row, value)| (value, row)),
                "{rule} {rows:?}"
            );

            let rare = |mask: u128| {
                values
                    .iter()
                    .filter(move |(_, value)| (value & mask).count_ones().is_multiple_of(2))
            };
            let mask = (0..1024).min_by_key(|&mask| rare(mask).count()).unwrap();
            let found = summary.rare_rows().unwrap();
            assert_eq!(
                (found.mask(), found.count() as usize, found.last()),
                (mask, rare(mask).count(), rare(mask).next_back().map(|&(row, _)| row)),
                "{rule} {rows:?}"
            );
        }
    }
}

#[test]
fn huge_values_have_rare_rows_unless_too_many_bits_vary() {
    let rare = |rule, rows| sequence(rule, 0).stretch(rows).unwrap().summary().unwrap().rare_rows();
    let found = rare("nim", 1 << 60..=(1 << 60) + 999).unwrap();
    assert_eq!((found.mask(), found.count(), found.last()), (1 << 60, 0, None));
    let every_bit = Vec::from_iter((0..24).map(|bit| 1 << bit));
    let made_up = Sequence::of_cells("squares".parse().unwrap(), Cells::Bytes4(every_bit));
    let rare = |to| made_up.stretch(0..=to).unwrap().summary().unwrap().rare_rows();
    assert_eq!((rare(9).map(|rare| rare.mask()), rare(23)), (Some(1023), None));
}
