<!-- The sign of a sort of card, as it stands on the cards that must suit it. -->
<script lang="ts">
  import type { CardType } from '../../generated/colonizers';
  import Icon from '../../parts/Icon.svelte';
  import { colourOf, iconFor } from './pack';

  interface Props {
    type: CardType | null;
    name: string;
    /** The hand has no such card. */
    lacking?: boolean;
    /** Such a card does not suit. */
    barred?: boolean;
  }

  let { type, name, lacking, barred }: Props = $props();
</script>

<span class={['sign centred', { lacking, barred }]} style:--type={colourOf(type)}>
  <Icon name={iconFor(name, type)} size="calc(var(--sign, 18px) - 2px)" />
</span>

<style>
  .sign {
    position: relative;
    flex: none;
    width: var(--sign, 18px);
    height: var(--sign, 18px);
    border-radius: 22%;
    color: #10142a;
    background: var(--type);
  }
  .lacking {
    border: 1px solid;
    color: var(--type);
    background: #10142a;
  }
  .barred::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid #d0182d;
    border-radius: inherit;
    background: linear-gradient(135deg, transparent 45%, #d0182d 45% 55%, transparent 55%);
  }
</style>
