# Fetches the MathJax that the lock file pins into the build folder, and embeds the parts that TARGET runs.
function(hillock_embed_mathjax target)
    set(own ${PROJECT_SOURCE_DIR}/ui/math/mathjax)
    set(folder ${PROJECT_BINARY_DIR}/mathjax)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own}/package-lock.json)

    file(SHA256 ${own}/package-lock.json lock)
    if(NOT EXISTS ${folder}/node_modules/${lock})
        find_program(NPM NAMES npm.cmd npm REQUIRED)
        file(COPY ${own}/package.json ${own}/package-lock.json DESTINATION ${folder})
        execute_process(COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --prefer-offline
                        WORKING_DIRECTORY ${folder} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
        file(TOUCH ${folder}/node_modules/${lock})
    endif()

    set(base ${folder}/node_modules/mathjax/es5)
    set(parts core adaptors/liteDOM input/tex input/tex/extensions/boldsymbol input/tex/extensions/html
              output/svg output/svg/fonts/tex)
    list(TRANSFORM parts REPLACE "(.+)" "${base}/\\1.js")
    qt_add_resources(${target} mathjax PREFIX /mathjax BASE ${base} FILES ${parts})
    qt_add_resources(${target} mathjax_glue PREFIX /mathjax BASE ${own} FILES ${own}/before.js ${own}/typeset.js)
endfunction()
