//! Statements, as steps and jumps.

use super::emitter::{Emitter, Exit};
use crate::c::code::{self, Op};
use crate::c::scalar::Operator;
use crate::c::source::Span;
use crate::c::tree::{Block, Cases, Expr, Kind, Loop, Statement};

impl<'a> Emitter<'a> {
    pub fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Run(_, actions) if actions.is_empty() => {}
            Statement::Run(span, actions) => {
                self.step(*span);
                actions.iter().for_each(|action| self.effect(action));
            }
            Statement::Block(block) => self.block(block),
            Statement::If(test, yes, no) => {
                let (otherwise, end) = (self.label(), self.label());
                self.step(test.span);
                self.branch(test, false, otherwise);
                self.statement(yes);
                if no.is_some() {
                    self.jump(end, test.span);
                }
                self.place(otherwise);
                no.iter().for_each(|no| self.statement(no));
                self.place(end);
            }
            Statement::Loop(repeated) => self.repeat(repeated),
            Statement::Switch(value, cases, body) => self.switch(value, cases, body),
            Statement::Label(label) => self.place(*label),
            Statement::Goto(name, span) => self.go_to(self.named_labels[name], *span),
            Statement::Break(span) => self.leave(self.breaks.last().copied(), *span),
            Statement::Continue(span) => self.leave(self.continues.last().copied(), *span),
            Statement::Return(value, span) => {
                self.step(*span);
                match value {
                    Some(value) => self.value(value),
                    None => self.op(Op::PushUnset, *span),
                }
                let record = value.as_ref().filter(|value| value.ty.is_aggregate());
                let size = record.map(|record| self.program.size(&record.ty) as u32);
                self.op(size.map_or(Op::Return, Op::ReturnRecord), *span);
            }
        }
    }

    fn block(&mut self, block: &'a Block) {
        self.open.push(block);
        block.statements.iter().for_each(|statement| self.statement(statement));
        self.open.pop();
        // A pointer that ends here may be the last to some node, and then this line is to blame.
        let holds_pointer = self.program.locals[block.locals.clone()]
            .iter()
            .any(|local| !local.name.is_empty() && local.ty.innermost().number().is_none());
        if holds_pointer {
            self.step(block.closing);
        }
        self.end(block, block.closing);
    }

    fn end(&mut self, Block { locals, .. }: &Block, span: Span) {
        if !locals.is_empty() {
            self.op(Op::End(self.slot(locals.start), self.slot(locals.end)), span);
        }
    }

    fn exit(&mut self) -> Exit {
        Exit { label: self.label(), depth: self.open.len() }
    }

    fn leave(&mut self, exit: Option<Exit>, span: Span) {
        let Some(Exit { label, depth }) = exit else { return };
        self.step(span);
        if let Some(outermost) = self.open.get(depth) {
            self.end(outermost, span);
        }
        self.jump(label, span);
    }

    fn go_to(&mut self, label: usize, span: Span) {
        if let Some(target) = self.targets[label] {
            // The `goto` itself is a step, the end of some locals, and a jump.
            let repeated =
                code::Loop { ops: target..self.here() + 3, test: None, seeks_null: None };
            self.program.loops.insert(self.here(), repeated);
        }
        let depth = self.open.iter().take_while(|block| block.labels.contains(&label)).count();
        self.leave(Some(Exit { label, depth }), span);
    }

    /// The test stands at the bottom, so that each time round takes one jump.
    fn repeat(&mut self, Loop { test, tests_first, body, advance }: &'a Loop) {
        let (top, bottom, done, next) = (self.label(), self.label(), self.exit(), self.exit());
        if *tests_first {
            self.step(test.span);
            self.jump(bottom, test.span);
        }
        let start = self.here();
        self.place(top);
        self.breaks.push(done);
        self.continues.push(next);
        self.statement(body);
        self.breaks.pop();
        self.continues.pop();
        self.place(next.label);
        let step = self.here();
        self.step(test.span);
        advance.iter().for_each(|advance| self.effect(advance));
        self.place(bottom);
        self.branch(test, true, top);
        self.place(done.label);
        let (ops, seeks_null) = (start..self.here(), seeks_null(test));
        let test = test.constant().is_none().then_some(test.span);
        self.program.loops.insert(step, code::Loop { ops, test, seeks_null });
    }

    fn switch(&mut self, value: &Expr, cases: &Cases, body: &'a Statement) {
        let done = self.exit();
        self.step(value.span);
        self.value(value);
        self.op(Op::Switch(self.program.switches.len() as u32), value.span);
        self.program.switches.push(cases.clone());
        self.jump(done.label, value.span);
        self.breaks.push(done);
        self.statement(body);
        self.breaks.pop();
        self.place(done.label);
    }
}

/// The pointer that keeps a loop going for as long as it is not `NULL`.
fn seeks_null(test: &Expr) -> Option<Span> {
    match &test.kind {
        Kind::Logical(_, sides) => sides.iter().find_map(seeks_null),
        Kind::Binary(Operator::Unequal, sides) => match &**sides {
            [pointer, null] | [null, pointer] if null.constant() == Some(0) => {
                seeks_null(pointer.unconverted())
            }
            _ => None,
        },
        _ => test.ty.pointee().map(|_| test.span),
    }
}
