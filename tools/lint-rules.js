// The one determinism rule that oxlint has no rule for. It loads this file itself, so it is plain JavaScript.

/** @typedef {{ operator: string }} Operation */

const noExponent = {
  /** @param {{ report(problem: { node: Operation, message: string }): void }} context */
  create(context) {
    /** @param {Operation} node */
    const check = (node) => {
      if (node.operator.startsWith('**'))
        context.report({ node, message: '** differs between engines. Multiply.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'farfall' }, rules: { 'no-exponent': noExponent } };
