//! Named arrays of numbers, as they pass to the trainer and back: a safetensors file behind its length.

use std::io::{Read, Write};

use anyhow::Result;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

#[derive(Default)]
pub(crate) struct Tensors(Vec<(String, Dtype, Vec<usize>, Vec<u8>)>);

impl Tensors {
    pub(crate) fn floats(mut self, name: &str, shape: &[usize], values: &[f32]) -> Tensors {
        self.0.push((name.to_owned(), Dtype::F32, shape.to_vec(), bytemuck::cast_slice(values).to_vec()));
        self
    }

    pub(crate) fn number(self, name: &str, value: f32) -> Tensors {
        self.floats(name, &[], &[value])
    }

    pub(crate) fn integers(mut self, name: &str, values: &[i32]) -> Tensors {
        self.0.push((name.to_owned(), Dtype::I32, vec![values.len()], bytemuck::cast_slice(values).to_vec()));
        self
    }

    pub(crate) fn send(&self, to: &mut impl Write) -> Result<()> {
        let views =
            self.0.iter().map(|(name, dtype, shape, bytes)| Ok((name, TensorView::new(*dtype, shape.clone(), bytes)?)));
        let message = safetensors::serialize(views.collect::<Result<Vec<_>>>()?, None)?;
        to.write_all(&(message.len() as u64).to_le_bytes())?;
        Ok(to.write_all(&message)?)
    }
}

pub(crate) struct Received(Vec<u8>);

impl Received {
    pub(crate) fn read(from: &mut impl Read) -> Result<Received> {
        let mut length = [0; 8];
        from.read_exact(&mut length)?;
        let mut message = Vec::new();
        from.take(u64::from_le_bytes(length)).read_to_end(&mut message)?;
        Ok(Received(message))
    }

    pub(crate) fn floats(&self, name: &str) -> Result<Vec<f32>> {
        Ok(bytemuck::pod_collect_to_vec(SafeTensors::deserialize(&self.0)?.tensor(name)?.data()))
    }
}
