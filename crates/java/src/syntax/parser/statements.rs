//! Statements.

use super::errors::error;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Block, Catch, Expr, ExprKind, Modifier, Operator, Parameter, Resource, Stmt, StmtKind, Try,
    Variable,
};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Parsed<Block> {
        let start = self.expect(Kind::OpenBrace)?;
        let mut statements = Vec::new();
        while !self.ends_block() {
            statements.extend(self.recovering(Self::statement)?);
        }
        Ok(Block { statements, span: self.since(start) })
    }

    pub(super) fn statement(&mut self) -> Parsed<Stmt> {
        let start = self.token.span;
        self.open_statements += 1;
        let kind = self.nested(self.statement_rule());
        self.open_statements -= 1;
        Ok(Stmt { kind: kind?, span: self.since(start) })
    }

    fn statement_rule(&self) -> fn(&mut Self) -> Parsed<StmtKind> {
        match self.token.kind {
            Kind::OpenBrace => |parser| parser.block().map(StmtKind::Block),
            Kind::Semicolon => |parser| parser.semicolon().map(|()| StmtKind::Empty),
            Kind::If => Self::if_statement,
            Kind::While => Self::while_loop,
            Kind::Do => Self::do_loop,
            Kind::For => Self::for_loop,
            Kind::Switch => |parser| parser.switch(false).map(StmtKind::Switch),
            Kind::Try => Self::try_statement,
            Kind::Assert => Self::assertion,
            Kind::Break | Kind::Continue | Kind::Return | Kind::Throw => Self::jump,
            Kind::Modifier(Modifier::Synchronized) => Self::synchronized,
            Kind::Modifier(Modifier::Final | Modifier::Abstract | Modifier::Strictfp) => {
                Self::declaration
            }
            Kind::Else | Kind::Catch | Kind::Finally | Kind::Case | Kind::Modifier(_) => {
                |parser| Err(parser.stray_keyword())
            }
            Kind::Void if self.peek(1) == Kind::Name => |parser| Err(parser.stray_keyword()),
            Kind::Name if self.peek(1) == Kind::Colon => Self::labeled,
            Kind::Name if self.keyword_meant().is_some() => Self::misspelt_keyword,
            _ if self.starts_yield() => Self::jump,
            _ if self.starts_class() || self.starts_variable() => Self::declaration,
            _ => |parser| {
                let expr = parser.statement_expression()?;
                parser.semicolon()?;
                Ok(StmtKind::Expr(expr))
            },
        }
    }

    fn stray_keyword(&self) -> Box<Diagnostic> {
        if let Some(fault) = self.nested_method() {
            return fault;
        }
        let (phrase, advice) = match self.token.kind {
            Kind::Else => (
                "'else' without 'if'",
                "`else` must come straight after the body of an `if`. Look for a `;` after the \
                 condition, or for several statements with no braces around them.",
            ),
            Kind::Catch => ("'catch' without 'try'", "it must follow the `}` of a `try` block."),
            Kind::Finally => ("'finally' without 'try'", "it must follow a `try` or its `catch`."),
            Kind::Case => ("orphaned case", "it must stand directly inside a `switch`."),
            Kind::DEFAULT => ("orphaned default", "it must stand directly inside a `switch`."),
            Kind::Void => (
                "illegal start of expression",
                "`void` is only for declaring a method. A call starts with the method's name, and \
                 a variable with a type such as `int`.",
            ),
            _ => (
                "illegal start of expression",
                "this word is for the fields and methods of a class, and cannot be used inside a \
                 method. Take it away, or end the method above with `}`.",
            ),
        };
        self.out_of_place(phrase, advice)
    }

    /// What an `if`, a loop or a label governs.
    fn body(&mut self) -> Parsed<Box<Stmt>> {
        if self.is(Kind::CloseBrace) && !self.is_lenient {
            let advice = format!("a statement should follow {}.", self.quote(self.previous));
            return Err(self.out_of_place("illegal start of statement", &advice));
        }
        // To a reader, the braces are part of the statement that has them, and no further level.
        if self.is(Kind::OpenBrace) {
            let block = self.block()?;
            return Ok(Box::new(Stmt { span: block.span, kind: StmtKind::Block(block) }));
        }
        let body = match self.statement() {
            // The header may be what an editor is asking about.
            Err(_) if self.is_lenient => {
                Stmt { kind: StmtKind::Empty, span: self.previous.after() }
            }
            body => body?,
        };
        let advice = "a declaration cannot be the whole body of an `if` or a loop. Put braces \
                      around the body, or declare it further up.";
        match &body.kind {
            StmtKind::Variables(variables) => {
                let message = format!("variable declaration not allowed here: {advice}");
                self.report(DiagnosticCode::MisplacedDeclaration, variables[0].name.span, message);
            }
            StmtKind::Class(class) => {
                let message = "class, interface or enum declaration not allowed here";
                self.report(
                    DiagnosticCode::MisplacedDeclaration,
                    class.name.span,
                    format!("{message}: {advice}"),
                );
            }
            _ => {}
        }
        Ok(Box::new(body))
    }

    fn declaration(&mut self) -> Parsed<StmtKind> {
        if let Some(fault) = self.nested_method() {
            return Err(fault);
        }
        let modifiers = self.modifiers()?;
        if self.starts_class() {
            return self.class(modifiers).map(StmtKind::Class);
        }
        let ty = self.local_type()?;
        let variables = self.locals(&modifiers, &ty)?;
        if self.is(Kind::OpenParen) && variables[0].name.span == self.previous {
            let advice = "if this is a variable, `=` is missing. If it is a method, it cannot \
                          stand inside another: end the one above with `}`.";
            return Err(self.gap_of_kind(DiagnosticCode::MissingSemicolon, "';' expected", advice));
        }
        self.semicolon()?;
        Ok(StmtKind::Variables(variables))
    }

    /// An expression that does something, and so can stand alone.
    pub(super) fn statement_expression(&mut self) -> Parsed<Expr> {
        if self.starts_type_operand()
            && !matches!(self.after_type(), Some(Kind::Dot | Kind::DoubleColon))
        {
            let ty = self.ty()?;
            let shown = self.quote(ty.span);
            let found = self.found();
            let advice = format!("a name should follow {shown}, and {found} cannot be one");
            return Err(error(
                DiagnosticCode::NotAStatement,
                ty.span,
                format!("not a statement: {advice}."),
            ));
        }
        let expr = self.expression()?;
        let (focus, advice) = match &expr.kind {
            _ if self.is_lenient => return Ok(expr),
            ExprKind::Assign { .. } | ExprKind::Step { .. } | ExprKind::New(_) => return Ok(expr),
            ExprKind::Call(_) | ExprKind::ConstructorCall { .. } => return Ok(expr),
            ExprKind::Binary { rest, .. } => match &rest[rest.len() - 1] {
                last if last.operator == Operator::Equal => {
                    (last.operator_span, "`==` compares. To store a value, use `=`.")
                }
                last => (last.operator_span, "Store the value with `=`, or pass it to a method."),
            },
            ExprKind::Name(name) | ExprKind::Select { name, .. } => {
                (name.span, "A call needs `()`, and a declaration needs a type and a name.")
            }
            _ => (expr.span, "Store the value with `=`, or pass it to a method."),
        };
        let span = if self.on_one_line(expr.span, focus) { expr.span } else { focus };
        let shown = self.quote(expr.span);
        Err(error(
            DiagnosticCode::NotAStatement,
            span,
            format!("not a statement: {shown} does nothing by itself. {advice}"),
        ))
    }

    /// A keyword, and the expression between parentheses that follows it.
    pub(super) fn header(&mut self) -> Parsed<Expr> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let value = self.expression()?;
        self.expect(Kind::CloseParen)?;
        Ok(value)
    }

    fn if_statement(&mut self) -> Parsed<StmtKind> {
        let test = self.header()?;
        let then = self.body()?;
        if !self.eat(Kind::Else) {
            return Ok(StmtKind::If { test, then, otherwise: None });
        }
        self.reject_condition_after_else()?;
        Ok(StmtKind::If { test, then, otherwise: Some(self.body()?) })
    }

    fn while_loop(&mut self) -> Parsed<StmtKind> {
        Ok(StmtKind::While { test: self.header()?, body: self.body()? })
    }

    fn do_loop(&mut self) -> Parsed<StmtKind> {
        self.advance();
        let body = self.body()?;
        if !self.is(Kind::While) {
            return if self.is_lenient { Ok(body.kind) } else { Err(self.missing(Kind::While)) };
        }
        let test = self.header()?;
        self.semicolon()?;
        Ok(StmtKind::DoWhile { body, test })
    }

    fn for_loop(&mut self) -> Parsed<StmtKind> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let first = self.token.span;
        let start = if self.starts_variable() {
            let modifiers = self.local_modifiers()?;
            let ty = self.local_type()?;
            let mut variables = self.locals(&modifiers, &ty)?;
            if self.is(Kind::Colon) && matches!(variables[..], [Variable { value: None, .. }]) {
                return self.for_each(variables.remove(0));
            }
            vec![Stmt { kind: StmtKind::Variables(variables), span: self.since(first) }]
        } else if self.is(Kind::Name) && self.peek(1) == Kind::Colon {
            let advice = "the variable of a for-each needs a type, as in `for (int n : numbers)`.";
            return Err(self.out_of_place("bad initializer for for-loop", advice));
        } else {
            let statement = |expr: Expr| Stmt { span: expr.span, kind: StmtKind::Expr(expr) };
            self.statement_expressions(Kind::Semicolon)?.into_iter().map(statement).collect()
        };
        self.for_semicolon()?;
        let test = if self.is(Kind::Semicolon) { None } else { Some(Box::new(self.expression()?)) };
        self.for_semicolon()?;
        let update = self.statement_expressions(Kind::CloseParen)?;
        self.expect(Kind::CloseParen)?;
        Ok(StmtKind::For { start, test, update, body: self.body()? })
    }

    fn for_semicolon(&mut self) -> Parsed<()> {
        let advice =
            "a `for` has three parts with `;` between them: `for (int i = 0; i < n; i++)`.";
        if self.eat(Kind::Semicolon) || self.is_lenient {
            Ok(())
        } else {
            Err(self.gap_of_kind(DiagnosticCode::MissingSemicolon, "';' expected", advice))
        }
    }

    fn statement_expressions(&mut self, end: Kind) -> Parsed<Vec<Expr>> {
        if self.is(end) || (self.is_lenient && self.starts_variable()) {
            return Ok(Vec::new());
        }
        self.separated(Kind::Comma, Self::statement_expression)
    }

    /// At the colon.
    fn for_each(&mut self, Variable { modifiers, ty, name, .. }: Variable) -> Parsed<StmtKind> {
        self.advance();
        let variable = Box::new(Parameter { modifiers, ty, name, is_varargs: false });
        let source = self.expression()?;
        self.expect(Kind::CloseParen)?;
        Ok(StmtKind::ForEach { variable, source, body: self.body()? })
    }

    fn labeled(&mut self) -> Parsed<StmtKind> {
        let label = self.name()?;
        self.advance();
        Ok(StmtKind::Labeled { label, body: self.body()? })
    }

    fn jump(&mut self) -> Parsed<StmtKind> {
        let keyword = self.token.kind;
        self.advance();
        let mut label = || self.is(Kind::Name).then(|| self.name()).transpose();
        let kind = match keyword {
            Kind::Break => StmtKind::Break(label()?),
            Kind::Continue => StmtKind::Continue(label()?),
            Kind::Return if self.is(Kind::Semicolon) => StmtKind::Return(None),
            Kind::Return => StmtKind::Return(Some(self.expression()?)),
            Kind::Throw => StmtKind::Throw(self.expression()?),
            _ => StmtKind::Yield(self.expression()?),
        };
        self.semicolon()?;
        Ok(kind)
    }

    fn assertion(&mut self) -> Parsed<StmtKind> {
        self.advance();
        let test = Box::new(self.expression()?);
        let detail = self.after(Kind::Colon, Self::expression)?;
        self.semicolon()?;
        Ok(StmtKind::Assert { test, detail })
    }

    fn synchronized(&mut self) -> Parsed<StmtKind> {
        Ok(StmtKind::Synchronized { lock: self.header()?, block: self.block()? })
    }

    fn try_statement(&mut self) -> Parsed<StmtKind> {
        let keyword = self.advance();
        let resources = self.after(Kind::OpenParen, Self::resources)?.unwrap_or_default();
        let block = self.block()?;
        let mut catches = Vec::new();
        while self.eat(Kind::Catch) {
            catches.push(self.catch()?);
        }
        let finally = self.after(Kind::Finally, Self::block)?;
        if resources.is_empty() && catches.is_empty() && finally.is_none() && !self.is_lenient {
            let message = "'try' without 'catch', 'finally' or resource declarations: put a \
                           `catch` straight after the `}` of this `try`.";
            return Err(error(DiagnosticCode::InvalidTry, keyword, message));
        }
        Ok(StmtKind::Try(Box::new(Try { resources, block, catches, finally })))
    }

    /// After the `(`.
    fn resources(&mut self) -> Parsed<Vec<Resource>> {
        let mut resources = vec![self.resource()?];
        while self.eat(Kind::Semicolon) && !self.is(Kind::CloseParen) {
            resources.push(self.resource()?);
        }
        self.expect(Kind::CloseParen)?;
        Ok(resources)
    }

    fn resource(&mut self) -> Parsed<Resource> {
        if self.starts_variable() {
            let modifiers = self.local_modifiers()?;
            let ty = self.local_type()?;
            let name = self.local_name()?;
            self.expect(Kind::Assign)?;
            let value = Some(self.expression()?);
            return Ok(Resource::Declared(Box::new(Variable { modifiers, ty, name, value })));
        }
        let value = self.expression()?;
        if !matches!(value.kind, ExprKind::Name(_) | ExprKind::Select { .. } | ExprKind::This(_)) {
            let message = "the try-with-resources resource must either be a variable declaration \
                           or an expression denoting a reference to a final or effectively final \
                           variable: start it with a type and a name.";
            self.report(DiagnosticCode::InvalidTry, value.span, message);
        }
        Ok(Resource::Existing(value))
    }

    /// After the keyword.
    fn catch(&mut self) -> Parsed<Catch> {
        self.expect(Kind::OpenParen)?;
        let modifiers = self.local_modifiers()?;
        let types = self.separated(Kind::Operator(Operator::BitOr), Self::ty)?;
        let name = self.local_name()?;
        self.expect(Kind::CloseParen)?;
        Ok(Catch { modifiers, types, name, block: self.block()? })
    }
}
