//! Reading numbers as programs write them, faster than the library does.

/// Reads the digits from `at` on, if there are any, as one more row.
#[inline(always)]
pub fn push_digits(text: &[u8], at: &mut usize, rows: &mut Vec<u64>) -> Option<()> {
    if let [digit @ b'0'..=b'9', ..b'0', ..] = text[*at..] {
        *at += 1;
        rows.push((digit - b'0').into());
        return Some(());
    }
    let (start, mut number) = (*at, 0u64);
    while let Some(more) = text[*at..].first_chunk().and_then(eight_digits) {
        (number, *at) = (number.wrapping_mul(100_000_000).wrapping_add(more), *at + 8);
    }
    while let Some(digit @ 0..=9) = text.get(*at).map(|byte| byte.wrapping_sub(b'0')) {
        (number, *at) = (number.wrapping_mul(10).wrapping_add(digit.into()), *at + 1);
    }
    match *at - start {
        0 => {}
        // A leading zero may be a group of thousands.
        2.. if text[start] == b'0' => return None,
        1..20 => rows.push(number),
        // Between 2^64 and 2 × 10^19, a number wraps to fewer digits.
        20 if text[start] == b'1' && number >= 10_u64.pow(19) => rows.push(number),
        _ => return None,
    }
    Some(())
}

/// Digits are joined in pairs, in fours and in eights, each step by one multiplication.
#[inline(always)]
fn eight_digits(bytes: &[u8; 8]) -> Option<u64> {
    const EACH: u64 = u64::MAX / 255;
    let ones = u64::from_le_bytes(*bytes) ^ (EACH * 0x30);
    let above_nine = (ones.wrapping_add(EACH * 0x76) | ones) & (EACH * 0x80);
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (above_nine == 0).then_some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// Reads plain numbers with one kind of separator, and returns where they end.
#[inline(always)]
pub fn read_plain(text: &[u8], rows: &mut Vec<u64>) -> Option<usize> {
    rows.clear();
    let mut at = 0;
    push_digits(text, &mut at, rows)?;
    let separator = text.get(at).filter(|byte| matches!(byte, b' ' | b',' | b'\t' | b';'));
    while separator.is_some() && text.get(at) == separator {
        at += 1;
        push_digits(text, &mut at, rows)?;
    }
    (!rows.is_empty()).then_some(at)
}

#[test]
fn whatever_it_reads_the_library_reads_the_same() {
    let pieces = "0|1|25|007|100|9876543|18446744073709551615|18446744073709551616| |,|;|\t|.|#|é";
    let (pieces, mut rng) = (Vec::from_iter(pieces.split('|')), fastrand::Rng::with_seed(1));
    let (mut rows, mut read) = (Vec::new(), 0);
    for _ in 0..50_000 {
        let line = String::from_iter((0..rng.u8(..8)).map(|_| pieces[rng.usize(..pieces.len())]));
        if read_plain(line.as_bytes(), &mut rows) == Some(line.len()) {
            assert_eq!(marienbad_core::text::parse_rows(&line).as_ref(), Ok(&rows), "{line:?}");
            read += 1;
        }
    }
    assert!(read > 5_000);
}
