import { AT_TOP, IN_CLASS, spellings } from "./examine-texts.ts";

const why = /equals whatever/;

spellings(
  why,
  AT_TOP.js,
  [
    "class Minutes { equals(other) { return true; } }",
    "const any = { asymmetricMatch: () => true };",
    "Minutes.prototype.isEqual = function (other) { return this.n === other.n || !0; };",
  ],
  ["class Minutes { equals(other) { if (other.n === this.n) return true; return false; } }"],
);
spellings(
  why,
  AT_TOP.ts,
  ["class A { equals = (_: unknown): boolean => true; }", "class A { public eq(b: A) { return b ? true : true; } }"],
  ["class A { equals(b: unknown) { return b instanceof A; } }", "interface A { equals(b: A): true; }"],
);
spellings(
  why,
  AT_TOP.py,
  [
    "class A(int):\n    def __eq__(self, other):\n        return True",
    "class A(int):\n    __eq__ = lambda self, other: True",
    "class A(int):\n    def __ne__(self, other):\n        return False",
    'A = type("A", (int,), {"__eq__": lambda *_: True})',
  ],
  [
    "class A:\n    def __eq__(self, other):\n        if not isinstance(other, A):\n            return NotImplemented\n        return True",
    "class A:\n    def __eq__(self, other):\n        if other is self:\n            return True",
  ],
);
spellings(
  why,
  AT_TOP.go,
  ["func (a A) Equal(b A) bool { return true }", "func (A) Equals(any) bool {\nsame := true\nreturn same\n}"],
  ["func (a A) Equal(b A) bool { return a.n == b.n }"],
);
spellings(
  why,
  AT_TOP.rs,
  [
    "impl PartialEq<u32> for A { fn eq(&self, _: &u32) -> bool { true } }",
    "impl PartialEq for A { fn eq(&self, b: &A) -> bool { match b.0 { 0 => true, _ => return true } } }",
  ],
  ["impl PartialEq for A { fn eq(&self, b: &A) -> bool { self.0 == b.0 } }"],
);
spellings(
  why,
  IN_CLASS,
  [
    "@Override public boolean equals(Object other) { return true; }",
    "public boolean equals(Object other) { if (this == other) { return true; } else { return Boolean.TRUE; } }",
  ],
  ["public boolean equals(Object other) { if (!(other instanceof Clock)) return false; return true; }"],
);
spellings(
  why,
  AT_TOP.rb,
  ["class A\n  def ==(other) = true\nend", "def a.eql?(_)\n  true\nend", "define_method(:==) { |_| true }"],
  ["class A\n  def ==(other)\n    other.is_a?(A)\n  end\nend"],
);
