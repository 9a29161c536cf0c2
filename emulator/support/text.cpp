#include "support/text.hpp"

#include <cxxabi.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace tilework::emulator {

std::string format(const char* pattern, ...) {
  char* buffer = nullptr;
  va_list arguments;
  va_start(arguments, pattern);
  const int length = vasprintf(&buffer, pattern, arguments);
  va_end(arguments);
  if (length < 0) return pattern;
  std::string text(buffer, length);
  std::free(buffer);
  return text;
}

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool strip_prefix(std::string_view& text, std::string_view prefix) {
  if (!starts_with(text, prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool strip_suffix(std::string_view& text, std::string_view suffix) {
  if (text.size() < suffix.size() || text.substr(text.size() - suffix.size()) != suffix) {
    return false;
  }
  text.remove_suffix(suffix.size());
  return true;
}

bool strip_part(std::string& text, std::string_view part) {
  const size_t place = text.find(part);
  if (place == text.npos) return false;
  text.erase(place, part.size());
  return true;
}

std::string_view split_off(std::string_view& text, std::string_view separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(head.size());
  strip_prefix(text, separator);
  return head;
}

bool lists(std::string_view words, std::string_view word) {
  while (!words.empty()) {
    if (split_off(words, " ") == word) return true;
  }
  return false;
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const unsigned char c : text) {
    json += c < ' ' || c == '"' || c == '\\' ? format("\\u%04x", c) : std::string(1, c);
  }
  return json + '"';
}

std::string demangle(const std::string& symbol) {
  // A plain name such as "f" would be read as a type.
  if (!starts_with(symbol, "_Z")) return symbol;
  char* buffer = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
  std::string name = buffer ? buffer : symbol;
  std::free(buffer);
  return name;
}

}  // namespace tilework::emulator
