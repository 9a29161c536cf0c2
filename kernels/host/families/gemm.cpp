// The families of plain matrices: GEMM, grouped GEMM and the epilogue alone.
#include <algorithm>
#include <optional>

#include "host/errors.hpp"
#include "host/families/families.hpp"

namespace tilework {
namespace {

using LeadingDimension = std::optional<int64_t>;

struct GemmSizes {
  int64_t batch, m, n, k;
  LeadingDimension lda, ldb, ldo;
};

// `labels` names the rows and the columns; `g`, the batch, goes before them.
Tensor matrix(const std::string& name, Role role, const std::string& type,
              const std::string& labels, const std::vector<int64_t>& shape,
              const std::string& layout, const char* ld_key, LeadingDimension given) {
  const bool row_major = layout == "row";
  const int64_t contiguous = shape[row_major ? 2 : 1], lines = shape[row_major ? 1 : 2];
  const int64_t ld = given.value_or(contiguous);
  require(ld >= contiguous, ld_key, "=", ld, " is less than ", labels[row_major ? 1 : 0], "=",
          contiguous);
  const int64_t batch_stride =
      checked_product(lines, ld, join(labels[row_major ? 0 : 1], " x ", ld_key));
  return {name,         role,  type,
          "g" + labels, shape, {batch_stride, row_major ? ld : 1, row_major ? 1 : ld}};
}

void check_layouts(const Fields& instance, const Fields& problem) {
  for (const std::string side : {"a", "b", "out"}) {
    const std::string& own = instance.text(side + "_layout");
    // A problem that gives its inputs' layouts and not the output's means a row-major one.
    const bool implied = side == "out" && (problem.has("a") || problem.has("b"));
    const std::string wanted = problem.text(side, implied ? "row" : own);
    require(wanted == own, side, "=", wanted, ", but the instance has ", side, "_layout=", own);
  }
}

// `order` names the contiguous label first. A group's matrices that are in order stay in place.
size_t aligned(Lowering& lowering, const Fields& instance, size_t index, const std::string& order) {
  const Tensor& given = lowering.tensors[index];
  const auto is_whole = [&](int64_t length) {
    return padded_length(length, given.type, line_unit_bytes(instance, given)) == length;
  };
  const bool in_order = given.stride(order[0]) == 1 && is_whole(given.extent(order[0])) &&
                        is_whole(given.stride(order[1]));
  if (in_order || given.span() == 0) return index;
  return lowering.add_repacked(instance, index, order.substr(0, 1), order.substr(1) + "g");
}

void add_gemm(Lowering& lowering, const Fields& instance, const GemmSizes& sizes,
              const RepackChoice& repack, const std::string& suffix) {
  const auto add = [&](const std::string& side, Role role, const std::string& labels, int64_t rows,
                       int64_t columns, const char* ld_key, LeadingDimension ld) {
    return lowering.add(matrix(side + suffix, role, instance.text(side + "_type"), labels,
                               {sizes.batch, rows, columns}, instance.text(side + "_layout"),
                               ld_key, ld));
  };
  size_t a = add("a", Role::kInput, "mk", sizes.m, sizes.k, "lda", sizes.lda);
  size_t b = add("b", Role::kInput, "kn", sizes.k, sizes.n, "ldb", sizes.ldb);
  size_t out = add("out", Role::kOutput, "mn", sizes.m, sizes.n, "ldo", sizes.ldo);
  if (repack.a) a = aligned(lowering, instance, a, loads_along_k(instance, "a") ? "km" : "mk");
  if (repack.b) b = aligned(lowering, instance, b, loads_along_k(instance, "b") ? "kn" : "nk");
  if (repack.out)
    out = aligned(lowering, instance, out, instance.text("out_layout") == "row" ? "nm" : "mn");
  lowering.products.push_back(product_of(lowering, instance, a, b, out, {"g", "m", "n", "k"}));
}

LeadingDimension leading_dimension(const Fields& problem, const std::string& key) {
  return problem.has(key) ? LeadingDimension(problem.number(key)) : std::nullopt;
}

}  // namespace

Lowering lower_gemm(const Fields& instance, const Fields& problem, const RepackChoice& repack) {
  refuse_unknown_fields(problem, {"m", "n", "k", "a", "b", "out", "lda", "ldb", "ldo", "batch"});
  check_layouts(instance, problem);
  Lowering lowering;
  add_gemm(lowering, instance,
           {problem.number_or("batch", 1), problem.number("m"), problem.number("n"),
            problem.number("k"), leading_dimension(problem, "lda"),
            leading_dimension(problem, "ldb"), leading_dimension(problem, "ldo")},
           repack, "");
  return lowering;
}

Lowering lower_grouped_gemm(const Fields& instance, const Fields& problem,
                            const RepackChoice& repack) {
  refuse_unknown_fields(problem, {"m", "n", "k", "a", "b", "out", "lda", "ldb", "ldo"});
  check_layouts(instance, problem);
  size_t groups = 1;
  for (const char* key : {"m", "n", "k"})
    groups = std::max(groups, problem.numbers(key, ':', 0).size());
  const auto per_group = [&](const char* key) { return problem.broadcast(key, ':', groups, 0); };
  const auto leading_dimensions = [&](const char* key) {
    std::vector<LeadingDimension> values(groups);
    if (problem.has(key)) std::copy_n(per_group(key).begin(), groups, values.begin());
    return values;
  };
  const auto m = per_group("m"), n = per_group("n"), k = per_group("k");
  const auto lda = leading_dimensions("lda"), ldb = leading_dimensions("ldb"),
             ldo = leading_dimensions("ldo");

  Lowering lowering;
  for (size_t i = 0; i < groups; ++i) {
    add_gemm(lowering, instance, {1, m[i], n[i], k[i], lda[i], ldb[i], ldo[i]}, repack,
             join("[", i, "]"));
  }
  return lowering;
}

Lowering lower_epilogue(const Fields& instance, const Fields& problem) {
  refuse_unknown_fields(problem, {"m", "n", "ldo"});
  const std::vector<int64_t> shape{1, problem.number("m"), problem.number("n")};
  const LeadingDimension ld = leading_dimension(problem, "ldo");

  Lowering lowering;
  const size_t sums = lowering.add(matrix("accumulator", Role::kInput, instance.text("acc_type"),
                                          "mn", shape, "row", "ldo", ld));
  const size_t out = lowering.add(
      matrix("out", Role::kOutput, instance.text("out_type"), "mn", shape, "row", "ldo", ld));
  MatrixProduct product = product_of(lowering, instance, sums, sums, out, {"g", "m", "n", ""});
  product.k = {0};
  product.a.columns = product.out.columns;
  lowering.products.push_back(product);
  return lowering;
}

}  // namespace tilework
