<!-- Marks its positioned parent as part of the coach's line, with the numbers of the moves that use it. -->
<script lang="ts">
  let { numbers }: { numbers: string | undefined } = $props();
</script>

{#if numbers}
  <span class="pencil" data-pencil><b><span class="unseen">Coach’s move </span>{numbers}</b></span>
{/if}

<style>
  .pencil {
    position: absolute;
    inset: -2px;
    z-index: 1;
    border: 2px dashed var(--pencil);
    border-radius: inherit;
    pointer-events: none;
  }
  b {
    position: absolute;
    top: -5px;
    left: -4px;
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    color: var(--on-bright);
    font-size: 12px;
    line-height: 17px;
    text-align: center;
    white-space: nowrap;
    background: var(--pencil);
  }
</style>
