// Which configuration applies to a path, and whether it excludes that path.
#include "driver/settings.h"

#include "base/file.h"

#include <fnmatch.h>
#include <unistd.h>

static const char FILE_NAME[] = ".irgate.yaml";

typedef struct Search {
  const char *path;
  const irgate_context *settings;
  char **found;
  bool *is_excluded;
} Search;

// A step for questions that must leave the caller's context untouched.
static bool search_with_scratch(ContextStep *step, const Search *search) {
  irgate_context scratch = {0};
  bool has_run = context_run(&scratch, step, search);
  arena_free(&scratch.arena);
  return has_run;
}

static void find_config(irgate_context *scratch, const void *argument) {
  const Search *search = argument;
  Arena *arena = &scratch->arena;
  for (const char *folder = path_absolute(arena, search->path); *folder;) {
    folder = path_folder(arena, folder);
    const char *candidate = arena_printf(arena, "%s/%s", folder, FILE_NAME);
    if (access(candidate, F_OK) != 0)
      continue;
    if (search->path[0] != '/')
      candidate = path_relative(arena, path_absolute(arena, "."), candidate);
    if (!(*search->found = strdup(candidate)))
      arena_exhausted(arena);
    return;
  }
}

bool irgate_find_config(const char *path, char **config_path) {
  *config_path = NULL;
  return search_with_scratch(find_config, &(Search){.path = path, .found = config_path});
}

// To match a folder is to match all that it holds, and `**/` matches any number of folders.
static bool glob_matches(Arena *arena, Slice glob, Slice path) {
  if (!glob.length || !path.length)
    return !glob.length;
  Slice rest = glob;
  Slice part = slice_split(&rest, '/');
  if (slice_is(part, "**") && glob_matches(arena, rest, path))
    return true;
  Slice name = slice_split(&path, '/');
  if (slice_is(part, "**"))
    return glob_matches(arena, glob, path);
  return fnmatch(arena_string(arena, part.text, part.length),
                 arena_string(arena, name.text, name.length), 0) == 0 &&
         glob_matches(arena, rest, path);
}

// As in .gitignore, a glob with no slash before its end matches at any depth.
static Slice anchored(Arena *arena, const char *glob) {
  const char *slash = strchr(glob, '/');
  if (!slash || !slash[1])
    return slice_of(arena_printf(arena, "**/%s", glob));
  return slice_of(slash == glob || strncmp(glob, "./", 2) == 0 ? slash + 1 : glob);
}

static void match_exclusions(irgate_context *scratch, const void *argument) {
  const Search *search = argument;
  Arena *arena = &scratch->arena;
  const char *path = path_relative(arena, search->settings->config_folder, search->path);
  VEC_FOR_EACH (glob, &yaml_get(search->settings->config, "exclude")->items)
    *search->is_excluded |= glob_matches(arena, anchored(arena, (*glob)->text), slice_of(path));
}

bool irgate_excludes(const irgate_context *context, const char *path) {
  bool is_excluded = false;
  if (yaml_get(context->config, "exclude"))
    search_with_scratch(match_exclusions,
                        &(Search){.path = path, .settings = context, .is_excluded = &is_excluded});
  return is_excluded;
}
