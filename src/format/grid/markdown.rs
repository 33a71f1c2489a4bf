//! Rewrites a Markdown table with commas, so that it can be read in the same way as a CSV file.

/// Returns a copy of `text` in which the first Markdown table has commas between its cells, or `None` if the
/// text has no such table.
///
/// The outer bars (`|`) become spaces. The line of dashes, and a heading that labels the columns, become `//`
/// comments. No line changes its length, so every offset in the copy is also valid in `text`.
pub(super) fn table_with_commas(text: &str) -> Option<String> {
    if !text.contains('|') {
        return None;
    }
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let dashes = lines.iter().position(|line| is_line_of_dashes(line))?;
    let heading = dashes.checked_sub(1)?;
    let end = dashes + lines[dashes..].iter().take_while(|line| line.contains('|')).count();
    // A maze that is drawn with bars and dashes can have such a line too, but it has no heading.
    let has_heading = table_cells(lines[heading]).count() == table_cells(lines[dashes]).count()
        && !lines[..heading].last().is_some_and(|above| above.contains('|') || above.contains("+-"));
    if !has_heading {
        return None;
    }
    let mut copy = lines[..heading].concat();
    for (index, line) in lines.iter().enumerate().take(end).skip(heading) {
        if index == dashes || index == heading && has_column_labels(line) {
            copy += &("/".repeat(line.len() - 1) + "\n");
        } else {
            copy += &row_with_commas(line);
        }
    }
    Some(copy + &lines[end..].concat())
}

/// Returns whether `line` is the line under a table's heading, such as `|---|:-:|`.
fn is_line_of_dashes(line: &str) -> bool {
    let is_dashes = |cell: &str| !cell.is_empty() && cell.bytes().all(|byte| byte == b'-');
    let mut cells = table_cells(line).map(|cell| cell.trim().trim_matches(':'));
    table_cells(line).nth(1).is_some() && cells.all(is_dashes)
}

/// Returns whether the cells of `heading` count up, as in `0 1 2`, `1 2 3` or `A B C`.
fn has_column_labels(heading: &str) -> bool {
    let labels: Vec<&str> = table_cells(heading).map(str::trim).collect();
    let counts_from = |first: usize| labels.iter().zip(first..).all(|(label, n)| label.parse() == Ok(n));
    let is_lettered = labels.iter().zip('A'..).all(|(label, c)| label.to_uppercase().parse() == Ok(c));
    // Two cells could be a row: `0 1` is floor and a wall.
    labels.len() > 2 && (counts_from(0) || counts_from(1)) || is_lettered
}

fn table_cells(line: &str) -> impl Iterator<Item = &str> {
    without_outer_bars(line).split('|')
}

fn without_outer_bars(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}

fn row_with_commas(line: &str) -> String {
    let inside = without_outer_bars(line);
    let start = inside.as_ptr().addr() - line.as_ptr().addr();
    let (before, after) = (&line[..start], &line[start + inside.len()..]);
    [before.replace('|', " "), inside.replace('|', ","), after.replace('|', " ")].concat()
}
