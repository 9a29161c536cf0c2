// How alike two problems are, so that an untuned one can borrow its neighbour's winner.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <sstream>
#include <string>

namespace tilework::tuned {

using Fields = std::map<std::string, std::string>;

inline Fields fields_of(const std::string& words) {
  Fields fields;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    const size_t equals = std::min(word.find('='), word.size());
    fields.emplace(word.substr(0, equals), word.substr(std::min(equals + 1, word.size())));
  }
  return fields;
}

// In doublings of the values' first numbers. Values that differ in anything are never at zero.
inline double distance(const std::string& left, const std::string& right) {
  constexpr double kLeast = 0.01;
  const auto size = [](const std::string& value) {
    return std::log2(std::max(std::atof(value.c_str()), 1.0));
  };
  return left == right ? 0 : kLeast + std::abs(size(left) - size(right));
}

inline double distance(Fields left, Fields right) {
  for (const auto& field : right) left.try_emplace(field.first);
  double sum = 0;
  for (const auto& [key, value] : left) sum += distance(value, right[key]);
  return sum;
}

}  // namespace tilework::tuned
