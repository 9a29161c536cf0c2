// An einsum of two tensors. Its letters are sorted into the product's axes, and neighbours that
// every tensor holds as one run are joined, so an instance needs no more modes than it must.
#include <algorithm>
#include <cctype>

#include "host/errors.hpp"
#include "host/families/families.hpp"

namespace tilework {
namespace {

struct Expression {
  std::string a, b, out;
};

bool contains(const std::string& letters, char letter) {
  return letters.find(letter) != std::string::npos;
}

Expression parse_expression(const std::string& text) {
  const size_t comma = text.find(','), arrow = text.find("->");
  require(comma < arrow && arrow != std::string::npos, "expr=", text, " is not like ak,bk->ab");
  const Expression parts{text.substr(0, comma), text.substr(comma + 1, arrow - comma - 1),
                         text.substr(arrow + 2)};
  const std::string all = parts.a + parts.b + parts.out;
  for (const std::string& operand : {parts.a, parts.b, parts.out}) {
    for (char letter : operand) {
      require(std::isalpha(static_cast<unsigned char>(letter)), "expr=", text, " holds '", letter,
              "', which is no letter");
      require(operand.find(letter) == operand.rfind(letter), "expr=", text, " repeats ", letter,
              " within a tensor");
      require(std::count(all.begin(), all.end(), letter) > 1, "expr=", text, " has ", letter,
              " in one tensor only");
    }
  }
  return parts;
}

std::string by_rising_stride(std::string letters, const Tensor& tensor) {
  std::stable_sort(letters.begin(), letters.end(), [&](char left, char right) {
    return tensor.stride(left) < tensor.stride(right);
  });
  return letters;
}

// Two threads would write one element of an output whose strides overlap.
void refuse_overlap(const Tensor& out) {
  int64_t reach = 1;
  for (char letter : by_rising_stride(out.labels, out)) {
    if (out.extent(letter) == 1) continue;
    require(out.stride(letter) >= reach, "out_strides make elements of the output overlap at ",
            letter);
    reach += (out.extent(letter) - 1) * out.stride(letter);
  }
}

Tensor operand(const Fields& instance, const Fields& problem, const std::string& side,
               const std::string& letters) {
  std::vector<int64_t> shape;
  for (char letter : letters) shape.push_back(problem.number(std::string(1, letter)));
  const Role role = side == "out" ? Role::kOutput : Role::kInput;
  Tensor tensor = Tensor::dense(side, role, instance.text(side + "_type"), letters, shape, letters);
  const std::string key = side + "_strides";
  if (problem.has(key)) {
    tensor.strides = problem.numbers(key, 'x', 0);
    require(tensor.strides.size() == shape.size(), key, " has ", tensor.strides.size(),
            " entries for ", shape.size(), " modes");
  }
  tensor.bytes();  // Refuses sizes that overflow, before anything else multiplies them.
  return tensor;
}

// Each axis takes its order from the tensor that is accessed in vectors along it, and stays in
// place.
AxisLabels sort_into_axes(const Fields& instance, const Tensor& a, const Tensor& b,
                          const Tensor& out, const RepackChoice& repack) {
  AxisLabels axes;
  for (char letter : out.labels) {
    const bool in_a = contains(a.labels, letter), in_b = contains(b.labels, letter);
    (in_a && in_b ? axes.batch : in_a ? axes.m : axes.n) += letter;
  }
  for (char letter : a.labels) {
    if (!contains(out.labels, letter)) axes.k += letter;
  }
  const bool a_along_k = loads_along_k(instance, "a");
  const bool b_along_k = loads_along_k(instance, "b");
  const bool a_leads_k = a_along_k && (!b_along_k || instance.number("a_load_width") >=
                                                         instance.number("b_load_width"));
  const bool a_leads_m = !a_along_k && !repack.a;
  const bool b_leads_n =
      !b_along_k && !repack.b && (instance.number("out_width") == 1 || repack.out);
  const bool k_by_a = repack.a == repack.b ? a_leads_k : repack.b;
  return {by_rising_stride(axes.batch, out), by_rising_stride(axes.m, a_leads_m ? a : out),
          by_rising_stride(axes.n, b_leads_n ? b : out), by_rising_stride(axes.k, k_by_a ? a : b)};
}

void join_modes(PerMode& extents, const std::vector<PerMode*>& strides, const std::string& axis,
                int64_t most_modes, const std::string& limit) {
  const auto erase = [&](size_t mode) {
    extents.erase(extents.begin() + mode);
    for (PerMode* along : strides) along->erase(along->begin() + mode);
  };
  for (size_t mode = extents.size(); mode-- > 0;) {
    if (extents[mode] == 1) erase(mode);
  }
  for (size_t mode = extents.size(); mode-- > 1;) {
    const bool one_run = std::all_of(strides.begin(), strides.end(), [&](const PerMode* along) {
      return (*along)[mode] == (*along)[mode - 1] * extents[mode - 1];
    });
    if (!one_run) continue;
    extents[mode - 1] = checked_product(extents[mode - 1], extents[mode], axis);
    erase(mode);
  }
  if (extents.empty()) {
    extents.push_back(1);
    for (PerMode* along : strides) along->push_back(0);
  }
  require(static_cast<int64_t>(extents.size()) <= most_modes, "expr needs ", extents.size(),
          " modes in ", axis, ", but ", limit, most_modes);
}

void join_modes(MatrixProduct& product, const Fields& instance) {
  std::vector<PerMode*> batch{&product.a.batch, &product.b.batch}, m{&product.a.rows},
      n{&product.b.rows};
  for (View* view : output_views(product)) {
    batch.push_back(&view->batch);
    m.push_back(&view->rows);
    n.push_back(&view->columns);
  }
  const auto join_axis = [&](PerMode& extents, const std::vector<PerMode*>& strides,
                             const std::string& axis) {
    const std::string column = "modes_" + axis;
    join_modes(extents, strides, axis, instance.number(column), "the instance has " + column + "=");
  };
  join_modes(product.batch, batch, "the batch", kMaxBatchModes, "the limit is ");
  join_axis(product.m, m, "m");
  join_axis(product.n, n, "n");
  join_axis(product.k, {&product.a.columns, &product.b.columns}, "k");
}

// A bias lies along the modes that the second tensor has.
void check_exchangeable(const Fields& instance) {
  require(instance.text("a_type") == instance.text("b_type") &&
              instance.text("a_op") == "identity" && instance.text("b_op") == "identity" &&
              instance.text("out_op").find("bias") == std::string::npos,
          "the instance treats its two inputs differently");
}

}  // namespace

Lowering lower_contraction(const Fields& instance, const Fields& problem,
                           const RepackChoice& repack) {
  const Expression expression = parse_expression(problem.text("expr"));
  std::vector<std::string> known{"expr", "a_strides", "b_strides", "out_strides"};
  for (char letter : expression.a + expression.b) known.emplace_back(1, letter);
  refuse_unknown_fields(problem, known);

  const Tensor a = operand(instance, problem, "a", expression.a);
  const Tensor b = operand(instance, problem, "b", expression.b);
  const Tensor out = operand(instance, problem, "out", expression.out);
  refuse_overlap(out);

  Lowering lowering;
  lowering.tensors = {a, b, out};
  if (repack.exchange) check_exchangeable(instance);
  const size_t first = repack.exchange ? 1 : 0, second = 1 - first;
  const AxisLabels axes =
      sort_into_axes(instance, lowering.tensors[first], lowering.tensors[second], out, repack);
  const auto input = [&](size_t index, const std::string& side, const std::string& rows) {
    if (!repack.has(side)) return index;
    return loads_along_k(instance, side)
               ? lowering.add_repacked(instance, index, axes.k, rows + axes.batch)
               : lowering.add_repacked(instance, index, rows, axes.k + axes.batch);
  };
  const size_t left = input(first, "a", axes.m), right = input(second, "b", axes.n);
  const size_t result =
      repack.out ? lowering.add_repacked(instance, 2, axes.n, axes.m + axes.batch) : 2;
  MatrixProduct product = product_of(lowering, instance, left, right, result, axes);
  join_modes(product, instance);
  lowering.products.push_back(product);
  return lowering;
}

}  // namespace tilework
