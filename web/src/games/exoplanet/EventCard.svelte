<!-- An Event, as a card on its side. -->
<script lang="ts">
  import { legible } from '../../lib/colours';
  import { usePack } from './pack';
  import Picture from './Picture.svelte';

  let { id }: { id: string } = $props();

  const pack = usePack();
  const { name, text, kind, colour, drawing } = $derived(pack.event(id));
</script>

<span class="event" style:--colour={colour}>
  <span class="art centred night"><span><Picture {drawing} {colour} /></span></span>
  <span class="words breakable">
    <small style:color={legible(colour)}>{kind}</small>
    <b>{name}</b>
    <span>{text}</span>
  </span>
</span>

<style>
  .event {
    display: flex;
    height: 100%;
    overflow: hidden;
    border: 2px solid var(--colour);
    border-radius: 9px;
    line-height: 1.12;
    text-align: left;
    background: color-mix(in srgb, var(--colour) 10%, var(--panel));
  }
  .art {
    flex: 0 0 64px;
    background: radial-gradient(color-mix(in srgb, var(--colour) 36%, #10162b), #10162b);
  }
  .art span {
    width: 56px;
    height: 56px;
  }
  .words {
    display: grid;
    align-content: center;
    padding: 4px 8px;
    font-size: 13px;
  }
  b {
    font-size: 15px;
  }
  small {
    font-size: 11px;
    font-weight: 600;
  }
</style>
