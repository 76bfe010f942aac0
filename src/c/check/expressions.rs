//! Names, literals, members, casts and the other expressions that are not operators or calls.

use std::mem::take;
use std::rc::Rc;

use lang_c::ast::{self, Expression, Initializer, MemberOperator};
use lang_c::span::Node;

use super::checker::{Checker, Symbol};
use super::declarators::Declared;
use crate::c::scalar::Scalar;
use crate::c::source::{Checked, Span};
use crate::c::tree::{Bound, Expr, Kind};
use crate::c::types::{Length, Type};
use crate::c::{literal, pointer};
use crate::language::msg;

/// `last`, after everything in `first`.
pub fn after(mut first: Vec<Expr>, last: Expr) -> Expr {
    if first.is_empty() {
        return last;
    }
    let (ty, span) = (last.ty.clone(), last.span);
    first.push(last);
    Expr::new(Kind::Sequence(first), ty, span)
}

impl Checker<'_> {
    pub fn expression(&mut self, expression: &Node<Expression>) -> Checked<Expr> {
        let span = Span::from(expression.span);
        match &expression.node {
            Expression::Identifier(name) => self.name(&name.node.name, span),
            Expression::Constant(constant) => {
                if let Some(bits) = literal::long_double(&constant.node) {
                    let kind = Kind::LongDouble(bits as u64, (bits >> 64) as u16);
                    return Ok(Expr::new(kind, Type::Number(Scalar::LongDouble), span));
                }
                let value = literal::constant(&constant.node);
                let (scalar, bits) = value.ok_or_else(|| self.unsupported(span))?;
                Ok(Expr::new(Kind::Constant(bits), Type::Number(scalar), span))
            }
            Expression::StringLiteral(pieces) => {
                let pieces: Option<Vec<_>> =
                    pieces.node.iter().map(|s| literal::bytes(s)).collect();
                let pieces = pieces.ok_or_else(|| self.unsupported(span))?;
                Ok(self.string(pieces.concat(), span))
            }
            Expression::Member(member) => self.member(&member.node, span),
            Expression::Call(call) => self.call(&call.node, span),
            Expression::CompoundLiteral(literal) => self.compound_literal(&literal.node, span),
            Expression::SizeOfTy(of) => self.size_of_name(&of.node.0, span),
            Expression::SizeOfVal(of) => {
                let ty = self.expression(&of.node.0)?.ty;
                self.size_of(&ty, span)
            }
            Expression::AlignOf(of) => {
                let ty = self.type_name(&of.node.0)?;
                Ok(Expr::new(Kind::Constant(self.unit.records.align(&ty)), Type::SIZE, span))
            }
            Expression::UnaryOperator(unary) => self.unary(&unary.node, span),
            Expression::Cast(cast) => self.cast(&cast.node, span),
            Expression::BinaryOperator(binary) => self.binary(&binary.node, span),
            Expression::Conditional(choice) => self.choice(&choice.node, span),
            Expression::Comma(parts) => {
                let parts: Vec<_> =
                    parts.iter().map(|part| self.value(part)).collect::<Checked<_>>()?;
                let ty = parts.last().map_or(Type::Void, |last| last.ty.clone());
                Ok(Expr::new(Kind::Sequence(parts), ty, span))
            }
            Expression::GenericSelection(_)
            | Expression::OffsetOf(_)
            | Expression::VaArg(_)
            | Expression::Statement(_) => Err(self.unsupported(span)),
        }
    }

    fn name(&mut self, name: &str, span: Span) -> Checked<Expr> {
        let address = |bits| (Kind::Constant(bits), Type::Void.pointer());
        let (kind, ty) = match (self.look_up(name), name) {
            (Some(&Symbol::Local(id)), _) => return Ok(self.local(id, span)),
            (Some(&Symbol::Static(id)), _) => {
                (Kind::Static(id), self.unit.statics[id].variable.ty.clone())
            }
            (Some(&Symbol::Function(id)), _) => return self.function(id, span),
            (Some(&Symbol::Constant(bits)), _) => {
                let scalar =
                    if Scalar::Int.wrap(bits) == bits { Scalar::Int } else { Scalar::Long };
                (Kind::Constant(bits), Type::Number(scalar))
            }
            (None, "NULL") => address(0),
            (None, "stdin") => address(pointer::STREAMS),
            (None, "stdout") => address(pointer::STREAMS + 1),
            (None, "stderr") => address(pointer::STREAMS + 2),
            (None, "__function_name") => {
                let inside =
                    self.inside.as_ref().map(|inside| &self.unit.functions[inside.function]);
                let name = inside.map(|function| function.name.clone()).unwrap_or_default();
                return Ok(self.string(name.into(), span));
            }
            (None, "errno") => return Err(self.unsupported(span)),
            _ => {
                let finding = self.source.finding(span, msg!(c_undeclared, name));
                return Err(match name {
                    "bool" | "true" | "false" => {
                        finding.because(msg!(c_needs_include, header = "stdbool.h"))
                    }
                    "INT_MAX" | "INT_MIN" => {
                        finding.because(msg!(c_needs_include, header = "limits.h"))
                    }
                    _ if self.scopes.iter().any(|scope| scope.tags.contains_key(name)) => {
                        finding.because(msg!(c_needs_struct, name))
                    }
                    _ => finding,
                });
            }
        };
        Ok(Expr::new(kind, ty, span))
    }

    fn string(&mut self, mut bytes: Vec<u8>, span: Span) -> Expr {
        bytes.push(0);
        let ty = Type::Array(Rc::new(Type::CHAR), Length::Known(bytes.len() as u64));
        let id = self.add_static("", ty.clone(), span);
        self.unit.statics[id].text = Some(bytes);
        Expr::new(Kind::Static(id), ty, span)
    }

    /// The type that `name` spells, and what must run first to fix the lengths of its arrays.
    fn type_and_lengths(&mut self, name: &Node<ast::TypeName>) -> Checked<(Type, Vec<Expr>)> {
        let outer = take(&mut self.lengths);
        let ty = self.type_name(name)?;
        Ok((ty, std::mem::replace(&mut self.lengths, outer)))
    }

    fn size_of_name(&mut self, name: &Node<ast::TypeName>, span: Span) -> Checked<Expr> {
        let (ty, lengths) = self.type_and_lengths(name)?;
        Ok(after(lengths, self.size_of(&ty, span)?))
    }

    fn cast(&mut self, cast: &ast::CastExpression, span: Span) -> Checked<Expr> {
        let (ty, lengths) = self.type_and_lengths(&cast.type_name)?;
        let value = self.value(&cast.expression)?;
        let mut value = self.convert(value, &ty)?;
        if value.is_place() {
            value = Expr::new(Kind::Sequence(vec![value]), ty, span);
        }
        Ok(after(lengths, Expr { span, ..value }))
    }

    pub fn path_to(&self, record: usize, name: &Node<ast::Identifier>) -> Checked<Vec<usize>> {
        let (records, field) = (&self.unit.records, &name.node.name);
        let ty = &records.0[record].name;
        match records.path_to(record, field) {
            Some(path) => Ok(path),
            None if records.0[record].is_complete => {
                self.refuse(name.span, msg!(c_no_field, ty, field))
            }
            None => self.refuse(name.span, msg!(c_no_size, ty)),
        }
    }

    fn member(&mut self, member: &ast::MemberExpression, span: Span) -> Checked<Expr> {
        let mut whole = self.value(&member.expression)?;
        let code = || self.source.quote(whole.span);
        match (&member.operator.node, &whole.ty) {
            (MemberOperator::Indirect, Type::Record(_)) => {
                return self.refuse(span, msg!(c_needs_dot, code = code()));
            }
            (MemberOperator::Direct, Type::Pointer(_)) => {
                return self.refuse(span, msg!(c_needs_arrow, code = code()));
            }
            (MemberOperator::Indirect, _) => whole = self.deref(whole, span)?,
            (MemberOperator::Direct, _) => {}
        }
        let Type::Record(id) = whole.ty else { return self.misused(&whole) };
        for index in self.path_to(id, &member.identifier)? {
            if let Type::Record(id) = whole.ty {
                let field = &self.unit.records.0[id].fields[index];
                let mut ty = field.ty.clone();
                // No elements is the old way to ask for as many as there is room for.
                if let Type::Array(_, length @ Length::Known(0)) = &mut ty {
                    *length = Length::Unknown;
                }
                whole =
                    Expr::new(Kind::Member(Box::new(whole), field.offset, field.bits), ty, span);
            }
        }
        Ok(whole)
    }

    pub fn deref(&self, mut pointer: Expr, span: Span) -> Checked<Expr> {
        let Some(ty) = pointer.ty.pointee().cloned() else { return self.misused(&pointer) };
        if let Kind::Offset { operands, bound, .. } = &mut pointer.kind {
            let array = match &operands[0].kind {
                Kind::Address(array) => Some(&array.ty),
                _ => None,
            };
            *bound = match array {
                Some(Type::Array(element, Length::Known(len))) if **element == ty => {
                    u32::try_from(*len).map_or(Bound::Used, Bound::Below)
                }
                _ => Bound::Used,
            };
        }
        Ok(Expr::new(Kind::Deref(Box::new(pointer)), ty, span))
    }

    pub fn address(&mut self, place: Expr) -> Expr {
        let (ty, span) = (place.ty.clone().pointer(), place.span);
        if let Some(bits) = constant_address(&place) {
            return Expr::new(Kind::Constant(bits), ty, span);
        }
        if let Kind::Local(id) = place.kind {
            self.unit.locals[id].in_memory = true;
        }
        Expr::new(Kind::Address(Box::new(place)), ty, span)
    }

    fn compound_literal(&mut self, literal: &ast::CompoundLiteral, span: Span) -> Checked<Expr> {
        let ty = self.type_name(&literal.type_name)?;
        let list =
            Node::new(Initializer::List(literal.initializer_list.clone()), literal.type_name.span);
        if self.inside.is_none() {
            let id = self.add_static("", ty, span);
            self.start_static(id, Some(&list), false)?;
            return Ok(Expr::new(
                Kind::Static(id),
                self.unit.statics[id].variable.ty.clone(),
                span,
            ));
        }
        let id = self.unit.locals.len();
        let sets =
            self.declare_local(Declared { name: String::new(), ty, span }, Some(&list), false)?;
        let address = self.address(self.local(id, span));
        self.deref(after(sets, address), span)
    }
}

/// The address of a field of a struct at a fixed address, as in `offsetof`.
fn constant_address(place: &Expr) -> Option<u64> {
    match &place.kind {
        Kind::Deref(pointer) => pointer.constant(),
        Kind::Member(whole, offset, _) => {
            Some(constant_address(whole)?.wrapping_add((*offset).into()))
        }
        _ => None,
    }
}
