# SPDX-License-Identifier: GPL-3.0-or-later
# QMetaObject::invokeMethodImpl() for a function object. Every build compiles the file, so that the linters see it.
set(invoke_symbol
    _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)
set(start_symbol _ZN11QThreadPool5startEP9QRunnablei)
add_library(queuedcalls OBJECT support/queuedcalls.cpp)
tracefold_configure_target(queuedcalls)
target_link_libraries(queuedcalls PRIVATE Qt6::Core)
target_compile_definitions(queuedcalls PRIVATE "INVOKE_SYMBOL=\"${invoke_symbol}\"" "START_SYMBOL=\"${start_symbol}\"")

if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=thread")
    target_link_libraries(testsupport INTERFACE queuedcalls $<TARGET_OBJECTS:queuedcalls>)
    target_link_options(testsupport INTERFACE "LINKER:--wrap=${invoke_symbol},--wrap=${start_symbol}")
endif()
