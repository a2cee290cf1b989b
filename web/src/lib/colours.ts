/** A game's bright colour as the colour of text: on a light ground it is darkened. */
export const legible = (colour: string): string => `light-dark(oklch(from ${colour} 0.44 c h), ${colour})`;
