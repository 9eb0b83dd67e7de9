const LAYER = 'components.lifeboard'

/** Matches every element, with the specificity of two tags: more than a reset has, and less than a class. */
const ABOVE_TAGS = ':not(_ _)'

/**
 * A PostCSS plugin. The library's styles are in a layer, so that classes in layers, such as Tailwind
 * 4's, can win. But any reset outside layers, such as Tailwind 3's, would then win too. So each rule
 * gets a twin outside, which beats the reset, and hands the same properties back to the layers.
 *
 *     .life-button { padding: 0 10px }                           in the layer
 *     :where(.life-button):not(_ _) { padding: revert-layer }    outside
 */
export const outrankResets = {
  postcssPlugin: 'outrank-resets',
  Once(sheet) {
    for (const layer of sheet.nodes.filter(({ params }) => params === LAYER)) {
      const twins = layer.clone()
      twins.walkComments((comment) => void comment.remove())
      twins.walkAtRules(/^(keyframes|property)$/, (definition) => void definition.remove())
      twins.walkDecls((declaration) => {
        if (declaration.variable || declaration.important) declaration.remove()
        else declaration.value = 'revert-layer'
      })
      twins.walkRules((rule) => {
        rule.selectors = rule.selectors.map((selector) => {
          const [element, ...pseudoElements] = selector.split('::')
          return [`:where(${element})${ABOVE_TAGS}`, ...pseudoElements].join('::')
        })
      })
      layer.after(twins.nodes)
    }
  },
}
