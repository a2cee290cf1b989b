<!-- A modal dialog for as long as it is mounted: a sheet on a phone, a window on a laptop. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    children: Snippet;
    foot?: Snippet;
    onclose: () => void;
  }

  let { title, children, foot, onclose }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog
  bind:this={dialog}
  class="panel"
  aria-label={title}
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
>
  <header class="beside">
    <h2 class="breakable">{title}</h2>
    <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if foot}<footer class="row">{@render foot()}</footer>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 720px;
    max-height: 90dvh;
    margin: auto auto 0;
    padding: 0;
    color: inherit;
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: #050813b3;
  }
  header {
    justify-content: space-between;
    padding: 8px 8px 4px 16px;
  }
  h2 {
    font-size: 20px;
  }
  .body {
    padding: 8px 16px 18px;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  footer {
    justify-content: end;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
  }
  @keyframes rise {
    from {
      translate: 0 24px;
    }
  }
  :global([data-shape='flat']) {
    dialog[open] {
      max-height: calc(100dvh - 8px);
    }
    header {
      padding-block: 2px 0;
    }
    footer {
      padding-block: 5px;
    }
  }
  @media (min-width: 720px) {
    dialog[open] {
      margin: auto;
    }
  }
</style>
