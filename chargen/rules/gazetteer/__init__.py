"""The nation, its regions, religions and surface tribes: each an article, made of entries under headings."""
