// The `key=value` words that describe an instance or a problem.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tilework {

// Every reader refuses a missing or malformed value, naming the field.
class Fields {
 public:
  explicit Fields(const std::string& words);

  bool has(const std::string& key) const { return values_.count(key) != 0; }
  const std::string& text(const std::string& key) const;
  std::string text(const std::string& key, const std::string& fallback) const;
  bool flag(const std::string& key) const { return text(key) == "true"; }
  double real(const std::string& key, double fallback) const;

  // A whole number from `least` up to 2^62.
  int64_t number(const std::string& key, int64_t least = 1) const;
  int64_t number_or(const std::string& key, int64_t fallback) const;
  std::vector<int64_t> numbers(const std::string& key, char separator, int64_t least = 1) const;

  // Exactly `count` numbers; a single one serves for all.
  std::vector<int64_t> broadcast(const std::string& key, char separator, size_t count,
                                 int64_t least = 1) const;

  Fields with(const std::string& words) const;
  Fields without(const std::vector<std::string>& keys) const;

  void refuse_keys_outside(const std::vector<std::string>& known) const;

 private:
  std::map<std::string, std::string> values_;
};

// Arithmetic on sizes that refuses the problem, naming `what`, instead of overflowing.
int64_t checked_product(int64_t left, int64_t right, const std::string& what);
int64_t checked_sum(int64_t left, int64_t right, const std::string& what);

inline int64_t ceil_div(int64_t value, int64_t divisor) { return (value + divisor - 1) / divisor; }

}  // namespace tilework
