// A problem of any family, as the tensors and the Call of a CK instance.
#pragma once

#include <vector>

#include "ck/call.hpp"
#include "host/lowering.hpp"
#include "host/plan.hpp"

namespace tilework {

class CkCall {
 public:
  // With no `addresses` the Call holds stand-ins, which serve for planning. Throws Refusal.
  CkCall(const Fields& instance, const Fields& problem, const Addresses& addresses = {});
  CkCall(const CkCall&) = delete;
  CkCall& operator=(const CkCall&) = delete;

  const std::vector<Tensor>& tensors() const { return tensors_; }
  const adapters::Call& call() const { return call_; }

 private:
  void add_matrices(const Fields& sizes, bool broadcast_ds);
  void add_contraction(const Fields& sizes);
  void add_convolution(const Fields& sizes);

  // Adds a tensor that CK sees with these dimensions, or with those of its labels.
  adapters::Operand add(const Tensor& tensor, const PerMode& lengths, const PerMode& strides);
  adapters::Operand add(const Tensor& tensor, const std::string& labels);
  // The inputs of the epilogue, each laid out like the output.
  std::vector<Tensor> ds_like(const Tensor& out) const;

  const Fields instance_;
  const Addresses addresses_;
  std::vector<Tensor> tensors_;
  std::vector<adapters::Product> products_;
  adapters::Call call_{};
};

}  // namespace tilework
