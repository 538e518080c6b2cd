// The words in which declarations.inc says that something still exists. Its functions are compiled
// and linked, but never called.
#pragma once

#include <cstdlib>
#include <initializer_list>
#include <type_traits>

/// A function or a variable of exactly this type.
template <class Type>
void keep(Type* /*address*/) {}

/// A method or a field of exactly this type.
template <class Type, class Class>
void keep(Type Class::* /*member*/) {}

template <class Type>
Type any() {
  std::abort();
}

/// These fields can still be given in braces, in this order.
template <class Class, class... Fields>
void begins_with(Fields Class::*... /*fields*/) {
  static_assert(requires { Class{any<Fields>()...}; });
}

/// The enumerators are 0, 1, 2 and so on.
template <class Enum>
constexpr bool in_order(std::initializer_list<Enum> values) {
  int expected = 0;
  for (const Enum value : values)
    if (static_cast<int>(value) != expected++) return false;
  return true;
}
