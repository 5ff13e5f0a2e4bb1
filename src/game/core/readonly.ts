/** Plain data that is read-only at every depth. Its arrays and maps cannot be passed as mutable ones. */
export type DeepReadonly<Value> =
  Value extends ReadonlyMap<infer Key, infer Item>
    ? ReadonlyMap<Key, DeepReadonly<Item>>
    : Value extends ArrayBufferView
      ? Omit<Readonly<Value>, 'set' | 'fill' | 'sort' | 'reverse' | 'copyWithin'>
      : { readonly [Field in keyof Value]: DeepReadonly<Value[Field]> };
