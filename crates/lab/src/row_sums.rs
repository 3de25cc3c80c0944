//! A sparse matrix of ones, which the trainer multiplies by: each output row lists the input rows that it sums.

use crate::tensors::Tensors;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct RowSums {
    rows: Vec<i32>,
    starts: Vec<i32>,
}

impl RowSums {
    /// Adds an output row, and returns its number.
    pub(crate) fn push(&mut self, inputs: impl IntoIterator<Item = usize>) -> usize {
        self.starts.push(self.rows.len() as i32);
        self.rows.extend(inputs.into_iter().map(|row| row as i32));
        self.starts.len() - 1
    }

    pub(crate) fn outputs(&self) -> usize {
        self.starts.len()
    }

    /// The transpose goes too, since it carries the errors back.
    pub(crate) fn add_to(&self, tensors: Tensors, name: &str, inputs: usize) -> Tensors {
        let transposed = self.transposed(inputs);
        tensors
            .integers(&format!("{name}.rows"), &self.rows)
            .integers(&format!("{name}.starts"), &self.starts)
            .integers(&format!("{name}.transposed.rows"), &transposed.rows)
            .integers(&format!("{name}.transposed.starts"), &transposed.starts)
    }

    /// A counting sort, which fills each list from its end.
    fn transposed(&self, inputs: usize) -> RowSums {
        let mut starts = vec![0; inputs];
        self.rows.iter().for_each(|&row| starts[row as usize] += 1);
        (1..inputs).for_each(|input| starts[input] += starts[input - 1]);
        let (mut rows, mut end) = (vec![0; self.rows.len()], self.rows.len());
        for (output, &start) in self.starts.iter().enumerate().rev() {
            for &input in &self.rows[start as usize..end] {
                starts[input as usize] -= 1;
                rows[starts[input as usize] as usize] = output as i32;
            }
            end = start as usize;
        }
        RowSums { rows, starts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sums(lists: &[&[usize]]) -> RowSums {
        let mut sums = RowSums::default();
        lists.iter().for_each(|list| _ = sums.push(list.iter().copied()));
        sums
    }

    #[test]
    fn the_transpose_lists_each_use_of_an_input() {
        assert_eq!(sums(&[&[2, 0], &[], &[2, 2]]).transposed(4), sums(&[&[0], &[], &[0, 2, 2], &[]]));
    }
}
