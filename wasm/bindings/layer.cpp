#include "manyheads/attention/layer.hpp"

#include "convert.hpp"

namespace manyheads::bindings {
namespace {

val resolve_shape(const val& request) {
  const HeadShape shape = read_head_shape(request).resolved();
  val result = val::object();
  result.set("width", shape.width);
  result.set("heads", shape.heads);
  result.set("kvHeads", shape.kv_heads);
  result.set("headDim", shape.head_dim);
  return result;
}

val create_layer(const val& request) {
  Layer layer(read_head_shape(request), read_flag(request, "bias"));
  if (const val seed = request["seed"]; !seed.isUndefined()) {
    layer.initialise(seed.as<std::uint32_t>());
  }
  return val(std::move(layer));
}

val set_parameter(Layer& layer, const val& name, const val& label, const val& tensor) {
  const Parameter& parameter = layer.table.find(name.as<std::string>());
  const Shape shape = read_shape(tensor);
  require(shape == parameter.shape(), label.as<std::string>(), " has the shape ", shape,
          "; it needs ", parameter.shape());
  const View to = parameter.slot.in(layer.values.data);
  live_view(to.data, to.rows * to.cols).call<void>("set", tensor["data"]);
  return val::undefined();
}

val layer_forward(const Layer& layer, const val& x, const val& request) {
  const HeadShape& heads = layer.attention.shape;
  const Shape shape = read_shape(x);
  require((shape.size() == 2 || shape.size() == 3) && shape.back() == heads.width,
          "x has the shape ", shape, "; it needs [tokens, ", heads.width, "] or [batch, tokens, ",
          heads.width, "]");
  const Matrix tokens = read_matrix(x);
  MultiHeadInput input{.x = tokens, .batch = shape.size() == 3 ? shape[0] : 1};
  Index keys = shape[shape.size() - 2];

  Matrix context;
  if (const val given = request["context"]; !given.isUndefined()) {
    const Shape other = read_shape(given);
    require(other.size() == shape.size() && other.back() == heads.width &&
                (other.size() == 2 || other[0] == input.batch),
            "context has the shape ", other, "; it needs the rank, batch size and width of x, ",
            shape);
    context = read_matrix(given);
    input.context = context;
    keys = other[other.size() - 2];
  }
  if (const val cache = request["cache"]; !cache.isUndefined()) {
    input.cache = &cache.as<KeyValueCache&>();
    keys += input.cache->length();
  }

  const Shape scores_shape{input.batch, heads.heads, shape[shape.size() - 2], keys};
  const Shape weights_shape(scores_shape.begin() + (shape.size() == 2 ? 1 : 0), scores_shape.end());
  const Matrix weights = weights_if_asked(request, weights_shape);
  const OwnedOptions owned(request, scores_shape);
  input.options = owned.options;
  const Matrix output(tokens.rows, tokens.cols);
  layer.forward(input, output, weights.data);
  return write_result(output, shape, weights, weights_shape);
}

val create_cache(const Layer& layer, Index capacity, Index batch) {
  return val(KeyValueCache(layer.attention.shape, capacity, batch));
}

val cache_length(const KeyValueCache& cache) { return val(cache.length()); }

val truncate_cache(KeyValueCache& cache, Index length) {
  cache.truncate(length);
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(layer) {
  emscripten::class_<Layer>("Layer");
  emscripten::class_<KeyValueCache>("KeyValueCache");
  expose<resolve_shape>("resolveShape");
  expose<create_layer>("createLayer");
  expose<set_parameter>("setLayerParameter");
  expose<layer_forward>("layerForward");
  expose<create_cache>("createCache");
  expose<cache_length>("cacheLength");
  expose<truncate_cache>("truncateCache");
}

}  // namespace manyheads::bindings
