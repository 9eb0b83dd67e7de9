import type { ComponentType } from 'react'
import { createRoot, type Root } from 'react-dom/client'
import { propsOf, type Props, type Readers } from './attributes'
import { contentOf } from './contentOf'

/** What an element tells the component that it shows. */
export interface ViewProps<Attributes> {
  attributes: Props<Attributes>
  /** The element's own text, unless that is blank. */
  content?: string
  /** Counts the times that the element has been put somewhere in a page. */
  placings: number
}

/** Defines an element that shows a component in its shadow, and follows its attributes and its text. */
export function define<Attributes>(
  tag: string,
  readers: Readers<Attributes>,
  View: ComponentType<ViewProps<Attributes>>,
  css: string,
): void {
  // A page may load the script twice.
  if (customElements.get(tag)) return
  // Unlike a style element, this passes any Content-Security-Policy.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)

  class LifeElement extends HTMLElement {
    readonly #shadow = this.attachShadow({ mode: 'open' })
    readonly #changes = new MutationObserver(() => this.#render())
    #root?: Root
    #placings = 0

    connectedCallback(): void {
      this.#shadow.adoptedStyleSheets = [sheet]
      // The parser may not have reached the text yet, and then that comes as a change.
      this.#changes.observe(this, {
        attributeFilter: Object.keys(readers),
        characterData: true,
        childList: true,
        subtree: true,
      })
      this.#placings++
      this.#root ??= createRoot(this.#shadow)
      this.#render()
    }

    /** An element that is only being moved keeps its board. */
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return
        this.#changes.disconnect()
        this.#root?.unmount()
        this.#root = undefined
      })
    }

    #render(): void {
      this.#root?.render(
        <View
          attributes={propsOf(this, readers)}
          content={contentOf(this)}
          placings={this.#placings}
        />,
      )
    }
  }
  customElements.define(tag, LifeElement)
}
