#include "host/fields.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "host/errors.hpp"

namespace tilework {
namespace {

constexpr int64_t kLargestNumber = int64_t{1} << 62;

int64_t parse_number(const std::string& key, const std::string& text, int64_t least) {
  int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  require(error != std::errc::invalid_argument && stop == end, key, "=", text,
          " is not a whole number");
  require(error == std::errc() && value <= kLargestNumber, key, "=", text, " overflows an index");
  require(value >= least, key, "=", text, " must be at least ", least);
  return value;
}

}  // namespace

Fields::Fields(const std::string& words) {
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    const size_t equals = word.find('=');
    require(equals != std::string::npos, "'", word, "' is not of the form key=value");
    const std::string key = word.substr(0, equals);
    require(values_.emplace(key, word.substr(equals + 1)).second, key, " is given twice");
  }
}

const std::string& Fields::text(const std::string& key) const {
  require(has(key), key, " is missing");
  return values_.at(key);
}

std::string Fields::text(const std::string& key, const std::string& fallback) const {
  return has(key) ? text(key) : fallback;
}

double Fields::real(const std::string& key, double fallback) const {
  if (!has(key)) return fallback;
  std::istringstream stream(text(key));
  stream.imbue(std::locale::classic());
  double value = 0;
  require(stream >> value && stream.eof() && std::isfinite(value), key, "=", text(key),
          " is not a finite number");
  return value;
}

int64_t Fields::number(const std::string& key, int64_t least) const {
  return parse_number(key, text(key), least);
}

int64_t Fields::number_or(const std::string& key, int64_t fallback) const {
  return has(key) ? number(key) : fallback;
}

std::vector<int64_t> Fields::numbers(const std::string& key, char separator, int64_t least) const {
  std::vector<int64_t> values;
  std::istringstream stream(text(key) + separator);
  for (std::string item; std::getline(stream, item, separator);) {
    values.push_back(parse_number(key, item, least));
  }
  return values;
}

std::vector<int64_t> Fields::broadcast(const std::string& key, char separator, size_t count,
                                       int64_t least) const {
  const std::vector<int64_t> values = numbers(key, separator, least);
  if (values.size() == 1) return std::vector<int64_t>(count, values[0]);
  require(values.size() == count, key, " has ", values.size(), " entries where ", count,
          " are needed");
  return values;
}

Fields Fields::with(const std::string& words) const {
  Fields merged(words);
  merged.values_.insert(values_.begin(), values_.end());
  return merged;
}

Fields Fields::without(const std::vector<std::string>& keys) const {
  Fields rest = *this;
  for (const std::string& key : keys) rest.values_.erase(key);
  return rest;
}

void Fields::refuse_keys_outside(const std::vector<std::string>& known) const {
  for (const auto& [key, value] : values_) {
    require(std::find(known.begin(), known.end(), key) != known.end(), key,
            " is not a field of this family's problems");
  }
}

int64_t checked_product(int64_t left, int64_t right, const std::string& what) {
  int64_t product = 0;
  require(!__builtin_mul_overflow(left, right, &product) && product <= kLargestNumber, what,
          " overflows an index");
  return product;
}

int64_t checked_sum(int64_t left, int64_t right, const std::string& what) {
  int64_t sum = 0;
  require(!__builtin_add_overflow(left, right, &sum) && sum <= kLargestNumber, what,
          " overflows an index");
  return sum;
}

}  // namespace tilework
