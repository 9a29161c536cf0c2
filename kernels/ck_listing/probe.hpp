// Makes the compiler print the instances that a CK source registers, without instantiating one.
// backends/ck/expansion.py rewrites the source to use what is here. Nothing is ever run.

#pragma once

#include <memory>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "ck/utility/data_type.hpp"

namespace tilework {

// A row of an instance list, with its place.
template <int File, int Line, typename Instance>
struct Row {};

// The name of each specialization spells out its arguments, and ends up as a string in the IR.
template <int Source, int File, int Line, typename Interface, typename Instances>
const char* listed() {
  return __PRETTY_FUNCTION__;
}

template <typename Type>
const char* alias() {
  return __PRETTY_FUNCTION__;
}
template const char* alias<ck::f8_t>();

template <typename Vector>
struct Registry;
template <typename Base>
struct Registry<std::vector<std::unique_ptr<Base>>> {
  using Interface = Base;
};
template <typename Vector>
using InterfaceOf = typename Registry<std::decay_t<Vector>>::Interface;

}  // namespace tilework

// A real tuple takes longer to instantiate than all the rest of a source. Pairs are left alone,
// since the standard library has a specialization for them.
template <int File, int Line, typename Instance, typename Second, typename Third, typename... Rest>
class std::tuple<tilework::Row<File, Line, Instance>, Second, Third, Rest...> {};

namespace ck {
// As a constant, it keeps the branches for other architectures out of the IR.
constexpr std::string_view tilework_device_name = TILEWORK_ARCH;
}  // namespace ck

#define TILEWORK_LIST(file, line, vector, ...)                                               \
  ::tilework::listed<TILEWORK_SOURCE, file, line, ::tilework::InterfaceOf<decltype(vector)>, \
                     __VA_ARGS__>()

#define TILEWORK_ADD(file, line, vector, ...) \
  TILEWORK_LIST(file, line, vector, std::decay_t<decltype(__VA_ARGS__)>)

// CK asserts that each row derives from its interface, which would instantiate it.
#define static_assert(...) static_assert(true)
