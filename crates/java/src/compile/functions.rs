//! Whole functions: methods, and the compiler's own code around them.

use super::Compiler;
use super::builder::Builder;
use super::reach::Job;
use crate::check::symbols::{ClassKind, MethodId, MethodKind, Symbols};
use crate::check::typed::Body;
use crate::check::types::{ClassId, Type};
use crate::instruction_set::code::{Function, FunctionName, NativeMethod, Role, StepKind};
use crate::instruction_set::op::{Cast, Invoke, Jump, Op, Register};

impl Compiler<'_> {
    pub(super) fn compile_function(&mut self, job: Job) -> Function {
        let span = match job {
            Job::Method(method) | Job::Bridge(method) | Job::Entry(method) => {
                self.symbols()[method].span
            }
            Job::Initialize(class) | Job::Launch { class, .. } => self.symbols()[class].span,
            Job::Accessor(_) => self.symbols()[Symbols::OBJECT].span,
        };
        let mut builder = Builder::new(self, span);
        match job {
            Job::Method(method) => builder.method(method),
            Job::Bridge(method) => builder.bridge(method),
            Job::Accessor(accessor) => builder.accessor(accessor),
            Job::Initialize(class) => builder.initialization(class),
            Job::Entry(method) => builder.entry(method),
            Job::Launch { class, main, constructor } => builder.launch(class, main, constructor),
        }
        builder.finish(span)
    }

    fn function_name(&mut self, id: MethodId) -> FunctionName {
        let symbols = self.symbols();
        let method = &symbols[id];
        let is_exception = || symbols.is_a(&Type::plain(method.class), "java.lang.Throwable");
        let role = match method.kind {
            _ if method.is_static => Role::Static,
            MethodKind::Lambda => Role::Lambda,
            MethodKind::Initializer => Role::FieldInitializer,
            MethodKind::Constructor if is_exception() => Role::ExceptionConstructor,
            MethodKind::Constructor | MethodKind::Ordinary => Role::Instance,
        };
        let gives_value = method.result != Type::Void && method.kind != MethodKind::Constructor;
        let result = gives_value.then(|| method.result.primitive());
        let class = self.class_around_lambdas(method.class);
        let method = method.name.to_string();
        let body = self.checker.checked_body(id);
        let indexings = body.map(|body| self.indexings(body)).unwrap_or_default();
        let calls_itself = body.is_some_and(|body| self.calls_itself(id, body));
        let class = self.index_of_class(class);
        FunctionName { class, method, role, result, indexings, calls_itself }
    }

    pub(super) fn class_around_lambdas(&self, mut class: ClassId) -> ClassId {
        let symbols = self.symbols();
        while let (ClassKind::Lambda, Some(outer)) = (symbols[class].kind, symbols[class].enclosing)
        {
            class = outer;
        }
        class
    }

    /// As `natives` knows it: `java.lang.String.indexOf(String,int)`.
    pub(super) fn native_signature(&self, method: MethodId) -> String {
        let symbols = self.symbols();
        let method = &symbols[method];
        let parameters: Vec<_> =
            method.parameters.iter().map(|ty| symbols.describe(&symbols.erasure(ty))).collect();
        format!("{}.{}({})", symbols[method.class].binary_name, method.name, parameters.join(","))
    }

    /// Whether initialising a class runs any code, of its own or of its ancestors.
    fn needs_initializing(&mut self, class: ClassId) -> bool {
        let lineage: Vec<_> = self.lineage(class).collect();
        lineage.into_iter().any(|each| !self.initialized_with(each).is_empty())
    }

    /// What has an initializer to run after the superclass's: the interfaces of a class, in order,
    /// and then the class itself.
    fn initialized_with(&mut self, class: ClassId) -> Vec<ClassId> {
        self.checker.declare_members(class);
        let symbols = self.symbols();
        let mut order = Vec::new();
        if !symbols[class].is_interface() {
            self.add_interfaces(class, &mut order);
        }
        order.push(class);
        let has_default_method = |interface: ClassId| {
            let mut methods = symbols[interface].methods.iter().map(|&method| &symbols[method]);
            methods.any(|method| !method.is_abstract && !method.is_static)
        };
        order.retain(|&each| {
            each == class || !symbols[each].is_interface() || has_default_method(each)
        });
        order.retain(|&each| self.has_initializer_to_run(each));
        order
    }

    /// A class of the library whose statics are all constants has none.
    fn has_initializer_to_run(&mut self, class: ClassId) -> bool {
        let Some(initializer) = self.symbols()[class].static_initializer else { return false };
        self.is_students(class)
            || self.checker.body(initializer).is_some_and(|body| !body.statements.is_empty())
    }

    /// Each interface of a class, after the interfaces that it extends.
    fn add_interfaces(&self, class: ClassId, order: &mut Vec<ClassId>) {
        let interfaces = |class: ClassId| self.symbols()[class].interfaces.iter();
        let mut path = vec![(class, interfaces(class))];
        while let Some((_, remaining)) = path.last_mut() {
            match remaining.find_map(|ty| ty.class().filter(|each| !order.contains(each))) {
                Some(next) => path.push((next, interfaces(next))),
                None => order.extend(path.pop().map(|(done, _)| done).filter(|&id| id != class)),
            }
        }
    }
}

impl Builder<'_, '_> {
    fn method(&mut self, method: MethodId) {
        self.method = Some(method);
        match self.compiler.checker.body(method) {
            Some(body) => self.body(method, &body),
            None => self.native(method),
        }
    }

    fn body(&mut self, method: MethodId, body: &Body) {
        if self.compiler.is_students(self.symbols()[method].class) {
            self.function.name = Some(self.compiler.function_name(method));
        }
        let scope = self.open_scope();
        if !self.symbols()[method].is_static {
            self.temporary();
        }
        for &parameter in &body.parameters {
            let register = self.temporary();
            self.declare(parameter, register);
        }
        self.step(StepKind::Call, self.symbols()[method].span);
        self.statements(&body.statements);
        self.span = body.end;
        self.leave_function(0, body.end);
        self.close_scope(scope);
    }

    fn native(&mut self, method: MethodId) {
        self.reserve_arguments(method);
        let signature = self.compiler.native_signature(method);
        if signature == "java.internal.Mirror.call(int,Object,Object[])" {
            return self.call_of_accessor();
        }
        let is_static = self.symbols()[method].is_static;
        let natives = &mut self.compiler.code.natives;
        let target = natives.len() as u32;
        natives.push(NativeMethod { signature, is_static });
        self.emit(Op::CallNative(Invoke { target, window: 0, to: 0, steps: 0 }));
        self.emit_return(0);
    }

    /// Takes the registers of a method's arguments, and at least one, for its result.
    fn reserve_arguments(&mut self, method: MethodId) {
        let method = &self.symbols()[method];
        for _ in 0..(method.parameters.len() + usize::from(!method.is_static)).max(1) {
            self.temporary();
        }
    }

    fn bridge(&mut self, method: MethodId) {
        self.reserve_arguments(method);
        for (value, ty) in (1..).zip(self.symbols()[method].parameters.clone()) {
            self.cast(value, &ty);
        }
        // Linking turns the function into its address.
        let target = self.compiler.function(Job::Method(method)).0;
        self.emit(Op::Jump(Jump { target, ..Jump::default() }));
    }

    /// Sees that a class has been initialised, unless the running code shows that it has.
    pub(super) fn require_initialized(&mut self, class: ClassId) {
        let own = self.class().map(|own| self.compiler.class_around_lambdas(own));
        if own.is_some_and(|own| self.compiler.lineage(own).any(|begun| begun == class))
            || !self.compiler.needs_initializing(class)
        {
            return;
        }
        self.initialize(class);
    }

    fn initialize(&mut self, id: ClassId) {
        let class = self.compiler.index_of_class(id);
        let done = self.label();
        self.jump_with(done, move |jump| Op::IfInitialized { class, jump });
        self.call_with(Job::Initialize(id), &[]);
        self.place_label(done);
    }

    fn initialization(&mut self, id: ClassId) {
        let class = self.compiler.index_of_class(id);
        self.compiler.code.classes[class.0 as usize].has_initializer = true;
        let thrown = self.temporary();
        self.emit(Op::BeginInitialization(class));
        let start = self.here();
        // Even a superclass with no code of its own must count as begun, or an initializer further
        // up that names one of its subclasses would run them out of order.
        if let Some(superclass) = self.symbols()[id].superclass.as_ref().and_then(Type::class)
            && self.compiler.needs_initializing(superclass)
        {
            self.initialize(superclass);
        }
        for each in self.compiler.initialized_with(id) {
            match self.symbols()[each].static_initializer {
                Some(initializer) if each == id => {
                    self.call_with(Job::Method(initializer), &[]);
                }
                _ => self.initialize(each),
            }
        }
        self.emit_return(0);
        self.catch(start..self.here(), None, thrown);
        self.emit(Op::FailInitialization(class));
        let wrap = self.compiler.library_method("java.internal.Launcher", "initializerFailure");
        let wrapped = self.call_with(Job::Method(wrap), &[thrown]);
        self.emit(Op::Throw(wrapped));
    }

    /// A constructor's entry makes the object, in the first register.
    fn entry(&mut self, method: MethodId) {
        self.reserve_arguments(method);
        let class = self.symbols()[method].class;
        let kind = self.symbols()[method].kind;
        self.reporting_uncaught(|builder| {
            builder.require_initialized(class);
            if kind == MethodKind::Constructor {
                builder.allocate(class, None, 0);
            }
            builder.invoke(method, builder.can_be_overridden(method), 0, 0);
        });
    }

    /// The program's arguments are in the second register.
    fn launch(&mut self, class: ClassId, main: MethodId, constructor: Option<MethodId>) {
        let [object, arguments] = [self.temporary(), self.temporary()];
        self.reporting_uncaught(|builder| {
            builder.require_initialized(class);
            let window = match constructor {
                Some(constructor) => {
                    builder.allocate(class, None, object);
                    builder.call_with(Job::Method(constructor), &[object]);
                    object
                }
                None => arguments,
            };
            builder.invoke(main, false, window, object);
        });
    }

    fn reporting_uncaught(&mut self, call: impl FnOnce(&mut Self)) {
        let start = self.here();
        call(self);
        self.emit_return(0);
        self.catch(start..self.here(), None, 0);
        let report = self.compiler.library_method("java.internal.Launcher", "report");
        self.call_with(Job::Method(report), &[0]);
        self.emit(Op::Uncaught(0));
    }

    /// Throws unless the value is null or of the type's erasure.
    pub(super) fn cast(&mut self, value: Register, ty: &Type) {
        let ty = self.symbols().erasure(ty);
        if matches!(ty, Type::Class(..) | Type::Array(_)) && ty.class() != Some(Symbols::OBJECT) {
            let class = self.compiler.class_index(&ty);
            self.emit(Op::Cast(Cast { value, class }));
        }
    }
}
