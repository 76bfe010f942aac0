//! Values, as a picture shows them.

use crate::c::machine::{Machine, Value};
use crate::c::scalar::Scalar;
use crate::c::types::Type;
use crate::c::{extended, pointer};
use crate::debug::Target;

/// The most characters of a string that are shown.
const LONGEST: usize = 40;

/// The `size` bytes at `address`, even in a block that has ended.
pub fn peek(machine: &Machine, address: u64, size: usize) -> Value {
    let block = machine.memory.block(address);
    block.and_then(|block| machine.memory.load_from(block, address, size)).unwrap_or(Value::ABSENT)
}

pub fn target(machine: &Machine, value: Value) -> Target {
    match value {
        Value { bits: 0, unset: 0, .. } => Target::Null,
        Value { bits, unset: 0, top: 0 }
            if pointer::slot(bits) > 0 && machine.memory.block(bits).is_some() =>
        {
            Target::Node(bits)
        }
        _ => Target::Unknown,
    }
}

/// A number, or the string that a pointer leads to.
pub fn of_value(machine: &Machine, ty: &Type, value: Value) -> Option<String> {
    let bits = (value.unset == 0).then_some(value.bits)?;
    Some(match ty {
        Type::Number(Scalar::Char) if (bits as u8).is_ascii_graphic() => {
            format!("'{}'", char::from(bits as u8))
        }
        Type::Number(Scalar::LongDouble) => format!("{:?}", extended::nearest(value.wide())),
        Type::Number(Scalar::Float) => format!("{:?}", f64::from_bits(bits) as f32),
        Type::Number(scalar) if scalar.is_float() => format!("{:?}", f64::from_bits(bits)),
        Type::Number(scalar) if scalar.is_signed() => (bits as i64).to_string(),
        Type::Number(_) => bits.to_string(),
        _ if bits == 0 => "NULL".into(),
        Type::Pointer(to) if **to == Type::CHAR => string(machine, bits, LONGEST)?,
        _ => return None,
    })
}

/// The same for what is at `address`. A record is shown by its first string, or else its first number.
pub fn at(machine: &Machine, ty: &Type, address: u64) -> Option<String> {
    match ty {
        Type::Array(element, _) if **element == Type::CHAR => {
            string(machine, address, machine.program.size(ty).clamp(1, LONGEST))
        }
        Type::Record(id) => {
            let fields = machine.program.records.0[*id].fields.iter();
            let data = fields.filter(|field| field.ty.pointee().is_none_or(|to| *to == Type::CHAR));
            let shown = data.take(8).filter_map(|field| {
                let address = address.wrapping_add(field.offset.into());
                let Some((bits, scalar)) = field.bits.zip(field.ty.number()) else {
                    return at(machine, &field.ty, address);
                };
                let unit = peek(machine, address, scalar.size());
                of_value(
                    machine,
                    &field.ty,
                    Value { bits: bits.extract(unit.bits, scalar), ..unit },
                )
            });
            shown.min_by_key(|text| !text.starts_with('"'))
        }
        _ => {
            let value = peek(machine, address, ty.scalar()?.size());
            of_value(machine, ty, Value { bits: ty.scalar()?.decode(value.bits), ..value })
        }
    }
}

fn string(machine: &Machine, start: u64, most: usize) -> Option<String> {
    let characters = (0..most as u64).map(|at| peek(machine, start.wrapping_add(at), 1));
    let set: Vec<_> =
        characters.take_while(|value| value.unset == 0).map(|value| value.bits as u8).collect();
    let text = String::from_utf8_lossy(set.split(|&byte| byte == 0).next()?).replace('\n', "\\n");
    (!set.is_empty()).then(|| format!("\"{text}\""))
}
